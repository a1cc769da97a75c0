import { createHash, timingSafeEqual } from "node:crypto";
import { isIP } from "node:net";
import type { FastifyRequest } from "fastify";
import { Refusal } from "./refusal.ts";

type Guard = (request: FastifyRequest) => Promise<void>;

/** Of one length whatever the key, as a comparison in constant time needs. */
const digest = (key: string): Buffer => createHash("sha256").update(key).digest();

export function keyGuard(apiKey: string): Guard {
  const expected = digest(apiKey);
  return async ({ headers }) => {
    const given = /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1];
    if (given !== undefined && timingSafeEqual(digest(given), expected)) return;
    const cause = given === undefined ? "send the header Authorization: Bearer YOUR_KEY" : "the API key is wrong";
    throw new Refusal(401, "unauthorized", cause);
  };
}

export const isLoopback = (host: string): boolean => /^(localhost|::1|127(\.\d+){3})$/i.test(host);

/**
 * A web page can point its own domain at 127.0.0.1 and so reach a server on loopback (DNS rebinding). Its requests
 * still name that domain, so only addresses, localhost and the allowed names get through.
 */
export function hostGuard(allowedNames: readonly string[]): Guard {
  const allowed = new Set(["localhost", ...allowedNames.map((name) => name.toLowerCase())]);
  return async ({ hostname }) => {
    if (allowed.has(hostname.toLowerCase()) || isIP(hostname.replace(/^\[(.*)\]$/, "$1"))) return;
    throw new Refusal(403, "unknown_host", `to be reached as "${hostname}", the server needs --allow-host or a key`);
  };
}
