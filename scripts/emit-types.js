// Every package's `prepack`. One compiler run writes all of packages/*/types; later calls find them up to date.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isStale(name) {
  const [source, emittedAt] = [join("packages", name, "src"), changedAt(join("packages", name, "types"))];
  return [".", ...readdirSync(source, { recursive: true })].some((file) => changedAt(join(source, file)) > emittedAt);
}

const names = readdirSync("packages").filter((name) => changedAt(join("packages", name, "src")));
if (names.some(isStale)) {
  const emitted = mkdtempSync(join(tmpdir(), "tablert-types-"));
  const tsc = "node_modules/typescript/bin/tsc";
  execFileSync(process.execPath, [tsc, "--project", "tsconfig.types.json", "--outDir", emitted], { stdio: "inherit" });
  for (const name of names) {
    rmSync(join("packages", name, "types"), { recursive: true, force: true });
    cpSync(join(emitted, name, "src"), join("packages", name, "types"), { recursive: true });
  }
  rmSync(emitted, { recursive: true });
}
