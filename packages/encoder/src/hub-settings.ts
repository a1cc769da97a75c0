import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

// The variables of Hugging Face's own clients, read as those read them.

const isOn = (name: string): boolean => /^(1|on|yes|true)$/i.test(process.env[name] ?? "");

/** No shell expands the `~` in a `.env` file, a unit file or a Dockerfile. */
const pathIn = (name: string): string | undefined => process.env[name]?.replace(/^~(?=$|[/\\])/, homedir) || undefined;

const hubHome = (): string =>
  pathIn("HF_HOME") ?? join(pathIn("XDG_CACHE_HOME") ?? join(homedir(), ".cache"), "huggingface");

export const hubCache = (): string => pathIn("HF_HUB_CACHE") ?? join(hubHome(), "hub");

/** Where libraries keep what they make from the hub's files. */
export const assetsCache = (): string => pathIn("HF_ASSETS_CACHE") ?? join(hubHome(), "assets");

export const hubEndpoint = (): string => (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/$/, "");

export const isHubOffline = (): boolean => isOn("HF_HUB_OFFLINE");

/** What `hf auth login` has saved. */
function savedToken(): string | undefined {
  const file = pathIn("HF_TOKEN_PATH") ?? join(hubHome(), "token");
  return isOn("HF_HUB_DISABLE_IMPLICIT_TOKEN") || !existsSync(file) ? undefined : readFileSync(file, "utf8");
}

export function hubHeaders(): Record<string, string> {
  const token = (process.env.HF_TOKEN || savedToken())?.trim();
  return token ? { authorization: `Bearer ${token}` } : {};
}
