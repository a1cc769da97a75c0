import { run } from "./program.ts";
import { reportUserError } from "./user-errors.ts";

// pnpm runs a package's script in that package's folder; paths are meant from where the user typed.
process.chdir(process.env.INIT_CWD ?? ".");

const args = process.argv.slice(process.argv[2] === "--" ? 3 : 2);
if (args.length > 0) await run(["train", ...args]);
else await import("./quick-start.ts").then(({ quickStart }) => quickStart()).catch(reportUserError);
