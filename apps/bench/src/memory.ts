import { readdirSync, readFileSync } from "node:fs";
import { sum } from "./statistics.ts";

/** A process may end at any time, and then has no memory and no children. */
function readProcFile(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

/**
 * Resident bytes of processes, from each one's smaps. A mapped file counts once, as much as any of them holds of it.
 * (The kernel's own "proportional" size would also be divided with unrelated processes, the benchmark's included.)
 */
export function residentBytes(smaps: readonly string[]): number {
  const files = new Map<string, number>();
  let anonymous = 0;
  for (const text of smaps) {
    const own = new Map<string, number>();
    const mappings = text.matchAll(/^\w+-\w+ \S+ \S+ (\S+ \d+)[\s\S]*?^Rss: +(\d+)[\s\S]*?^Anonymous: +(\d+)/gm);
    for (const [, file, resident, unshared] of mappings) {
      anonymous += Number(unshared);
      own.set(file, (own.get(file) ?? 0) + Number(resident) - Number(unshared));
    }
    for (const [file, size] of own) files.set(file, Math.max(size, files.get(file) ?? 0));
  }
  return 1024 * (anonymous + sum([...files.values()]));
}

/** Of a process and all its descendants. Linux only. */
export function treeBytes(root: number): number {
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  const parents = new Map(pids.map((pid) => [pid, /\) \S (\d+)/.exec(readProcFile(pid, "stat"))?.[1]]));
  const tree = [String(root)];
  for (const member of tree) tree.push(...pids.filter((pid) => parents.get(pid) === member));
  return residentBytes(tree.map((pid) => readProcFile(pid, "smaps")));
}
