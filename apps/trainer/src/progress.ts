const BAR_WIDTH = 24;
/** A terminal's line is redrawn; a log gets a new one, seldom. */
const REDRAW_MILLISECONDS = process.stderr.isTTY ? 100 : 30_000;

export function formatDuration(seconds: number): string {
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${Math.floor(whole / 3600)} h ${Math.floor((whole % 3600) / 60)} min`;
}

export type Progress = {
  update(done: number, text: string): void;
  /** Takes the bar off the screen until the next update, so that a line can be printed. */
  clear(): void;
};

/** A bar on stderr with the time left, or only the text if `total` is unknown. `alreadyDone` is from an earlier run. */
export function createProgress(total?: number, alreadyDone = 0): Progress {
  const started = performance.now();
  let drawnAt = started;
  let shown = false;

  function line(done: number, text: string): string {
    if (!total || done <= alreadyDone) return text;
    const share = Math.min(done / total, 1);
    const bar = "█".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    const left = (((performance.now() - started) / 1000) * Math.max(total - done, 0)) / (done - alreadyDone);
    return `${bar} ${Math.floor(share * 100)}%  ${text}  ${formatDuration(left)} left`;
  }

  return {
    update(done, text) {
      if (performance.now() - drawnAt < REDRAW_MILLISECONDS) return;
      drawnAt = performance.now();
      const { isTTY, columns } = process.stderr;
      shown = isTTY;
      process.stderr.write(
        isTTY ? `\r${line(done, text).slice(0, (columns || 80) - 1)}\x1b[K` : `${line(done, text)}\n`,
      );
    },
    clear() {
      if (shown) process.stderr.write("\r\x1b[K");
      shown = false;
    },
  };
}

/** Shows downloads from the hub, one file after another. */
export function downloadProgress() {
  const megabytes = (bytes: number) => Math.round(bytes / 1e6);
  let current: { file: string; bar: Progress } | undefined;
  return ({ file, received, total }: { file: string; received: number; total: number }): void => {
    if (current?.file !== file) {
      current?.bar.clear();
      console.error(`Downloading ${file}${total >= 1e6 ? ` (${megabytes(total)} MB)` : ""}`);
      current = { file, bar: createProgress(total) };
    }
    if (received === total) current.bar.clear();
    else current.bar.update(received, `${megabytes(received)} MB`);
  };
}
