import type { FastifyInstance } from "fastify";
import { Refusal } from "./refusal.ts";
import { onRequestEnd } from "./request-end.ts";

/**
 * Makes `app.close()` answer the requests that it has begun, refuse later ones, and then hang up. Left alone, it would
 * wait for clients to close their kept-alive connections.
 */
export function drainOnClose(app: FastifyInstance): void {
  let unanswered = 0;
  let closing = false;
  const hangUpIfDone = () => {
    if (closing && unanswered === 0) app.server.closeAllConnections();
  };

  app.addHook("onRequest", async (_request, reply) => {
    if (closing) throw new Refusal(503, "stopping", "the server is stopping");
    unanswered++;
    onRequestEnd(reply, () => {
      unanswered--;
      hangUpIfDone();
    });
  });
  app.addHook("onSend", async (_request, reply) => {
    if (closing) reply.header("connection", "close");
  });
  app.addHook("preClose", async () => {
    closing = true;
    hangUpIfDone();
  });
}
