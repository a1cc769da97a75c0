import { fstatSync, writeFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";

/** The reader has gone, as `head` does. Windows may call that EOF. */
const isClosedPipe = ({ code }: NodeJS.ErrnoException): boolean => code === "EPIPE" || code === "EOF";

/** Node writes to a file once, and drops without a word what a nearly full disk did not take. This goes on until it fails. */
function writeFully(chunk: Buffer, _encoding: string, done: (error?: Error) => void): void {
  try {
    writeFileSync(1, chunk);
  } catch (error) {
    done(error as Error);
    return;
  }
  done();
}

/** Makes a failed write fail the command, which `console.log` would not. The command goes on, and can save its model. */
export function watchStdout(): void {
  if (fstatSync(1).isFile()) process.stdout._write = writeFully;
  let reported = false;
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (reported || isClosedPipe(error)) return;
    reported = true;
    const reason = getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
    console.error(`error: could not write to standard output: ${reason}`);
    process.exitCode = 1;
  });
}

/** Standard output, for a command that has nothing left to do once that is closed or has failed. */
export const stdoutForDocuments = () => process.stdout.on("error", () => process.exit());
