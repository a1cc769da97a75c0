import { execFileSync } from "node:child_process";

/** Parity tests need `TABLERT_PYTHON`, an interpreter with apps/bench/peers/requirements.txt. CI never skips them. */
export const withoutPython = !process.env.TABLERT_PYTHON && !process.env.CI;

/** Runs a script that reads JSON from stdin and prints JSON. */
export const runPython = (script, input) =>
  JSON.parse(
    execFileSync(process.env.TABLERT_PYTHON ?? "python3", [script], {
      input: JSON.stringify(input),
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      stdio: "pipe",
    }),
  );
