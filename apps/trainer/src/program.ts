import { UserError } from "@tablert/core";
import { Command } from "commander";

const commands: Command[] = [];

/** Runs the `tablert` command. A user's mistake, or a file that can't be used, gets one line and exit status 1. */
export async function run(args: readonly string[]): Promise<void> {
  const program = new Command("tablert").description("Find entities and the relations between them in text.");
  for (const command of commands) program.addCommand(command);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof UserError || (error instanceof Error && "syscall" in error))) throw error;
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  }
}
