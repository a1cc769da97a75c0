import { isUserError, UserError } from "@tablert/core";
import { loadModel, type RunOptions } from "@tablert/model";
import { Command, InvalidArgumentError, Option } from "commander";
import { isLoopback } from "./access.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import { createServer, DEFAULT_HOST } from "./server.ts";

type Flags = RunOptions &
  Limits & { model?: string; port: number; host: string; apiKey?: string; allowHost?: string[] };

const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** One Ctrl-C arrives twice under a package manager, which passes it on. */
const ECHO_MILLISECONDS = 1000;

const wholeNumber =
  (least: number, most = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && least <= Number(text) && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Expected a whole number ${range}.`);
  };

/** Resolves at the first stop signal. A later one ends the process at once, as if there were no handler. */
async function stopSignal(): Promise<void> {
  await new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
  setTimeout(() => {
    for (const signal of STOP_SIGNALS) process.removeAllListeners(signal);
  }, ECHO_MILLISECONDS).unref();
}

async function serve(flags: Flags): Promise<void> {
  const { model: source, port, host, apiKey, allowHost, threads, precision, engine, device, ...limits } = flags;
  if (apiKey !== undefined && !/^[!-~]+$/.test(apiKey)) {
    throw new UserError("the API key is empty, or has a space or another character that a header cannot carry");
  }
  const { maxQueuedCharacters } = limits;
  const model = await loadModel(source, { threads, precision, engine, device, maxQueuedCharacters });
  try {
    const app = await createServer(model, { apiKey, host, allowedHosts: allowHost, limits });
    const address = await app.listen({ port, host });
    const stopped = stopSignal();
    if (apiKey === undefined && !isLoopback(host)) {
      console.error(`warning: anyone who can reach ${host} may use this server; TABLERT_API_KEY sets a key`);
    }
    console.log(`Listening on ${address}`);
    await stopped;
    console.error("Finishing accepted requests.");
    await app.close();
  } finally {
    await model.close();
  }
}

/** Runs the `tablert-server` command until it is told to stop. */
export async function run(args: readonly string[]): Promise<void> {
  const [positive, defaults] = [wholeNumber(1), DEFAULT_LIMITS];
  const program = new Command("tablert-server")
    .description("Serve a model over HTTP, with a page to try it on.")
    .option("--model <folder>", "a model folder, or a hub name; default: the ready model")
    .option("--port <n>", "0 takes any free port", wholeNumber(0, 65_535), 3000)
    .option("--host <address>", "0.0.0.0 opens the server to other machines", DEFAULT_HOST)
    .addOption(new Option("--api-key <key>", "require it as a bearer token").env("TABLERT_API_KEY"))
    .option("--allow-host <names...>", "names that a proxy passes on to a server on loopback with no key")
    .option("--threads <n>", "cores to use (default: all that are available)", positive)
    .addOption(new Option("--precision <type>", "of the encoder's products").choices(["int8", "fp32"]))
    .addOption(new Option("--engine <name>", "what runs the network").choices(["onnx", "tensorflow"]))
    .addOption(new Option("--device <name>", "where it runs").choices(["cpu", "cuda", "webgpu"]))
    .option("--max-body-bytes <n>", "a larger request gets 413", positive, defaults.maxBodyBytes)
    .option("--max-texts <n>", "a request with more gets 413", positive, defaults.maxTexts)
    .option("--max-relations <n>", "a request that could give more gets 422", positive, defaults.maxRelations)
    .option("--max-requests <n>", "with this many waiting, a request gets 429", positive, defaults.maxRequests)
    .option("--max-queued-characters <n>", "likewise, for their text", positive, defaults.maxQueuedCharacters)
    .action(serve);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!isUserError(error)) throw error;
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  }
}
