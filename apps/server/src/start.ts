import { run } from "./program.ts";

// `pnpm --filter server start` runs in the package's folder, and passes on a `--` that the user typed.
process.chdir(process.env.INIT_CWD ?? ".");
await run(process.argv.slice(2).filter((argument) => argument !== "--"));
