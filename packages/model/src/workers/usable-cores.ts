import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";

/** Empty where there is no such file, as on every system but Linux. */
function contentOf(...path: string[]): string {
  try {
    return readFileSync(join(...path), "utf8").trim();
  } catch {
    return "";
  }
}

/** In cores. Not a positive number where the group has none: version 2 then writes "max", and version 1 "-1". */
function quotaOf(folder: string): number {
  const version1 = () => `${contentOf(folder, "cpu.cfs_quota_us")} ${contentOf(folder, "cpu.cfs_period_us")}`;
  const [quota, period] = (contentOf(folder, "cpu.max") || version1()).split(" ").map(Number);
  return quota / period;
}

/** The folders of this process's CPU control groups and of their ancestors, whose quotas bind it too. */
function controlGroups(root: string): string[] {
  const lines = contentOf(root, "proc/self/cgroup").matchAll(/^\d+:(|(?:\w+,)*cpu(?:,\w+)*):(.*)$/gm);
  return [...lines].flatMap(([, controllers, path]) => {
    const steps = path.split("/");
    return steps.map((_, depth) => join(root, "sys/fs/cgroup", controllers, ...steps.slice(0, depth + 1)));
  });
}

/** The cores that this process may really use, within its affinity and every CPU quota that binds it. */
export function usableCores(root = "/"): number {
  const quotas = controlGroups(root)
    .map(quotaOf)
    .filter((quota) => quota > 0);
  return Math.max(1, Math.floor(Math.min(availableParallelism(), ...quotas)));
}
