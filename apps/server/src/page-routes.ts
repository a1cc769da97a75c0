import { readFile } from "node:fs/promises";
import { stylesheet } from "@tablert/viewer";
import type { FastifyInstance } from "fastify";

const HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "x-content-type-options": "nosniff",
  "cache-control": "no-cache",
};

// The same path holds from src/ and from dist/.
const built = (name: string) => readFile(new URL(`../dist/page/${name}`, import.meta.url), "utf8");

/** The page at `/` and its files. They hold nothing of the model, so they need no API key. */
export async function pageRoutes(app: FastifyInstance): Promise<void> {
  const files = [
    ["/", "text/html", await built("index.html")],
    ["/page/main.js", "text/javascript", await built("main.js")],
    ["/page/style.css", "text/css", stylesheet + (await built("page.css"))],
    ["/page/icon.svg", "image/svg+xml", await built("icon.svg")],
  ];
  for (const [path, type, content] of files) {
    app.get(path, { schema: { hide: true } }, (_, reply) =>
      reply.headers(HEADERS).type(`${type}; charset=utf-8`).send(content),
    );
  }
}
