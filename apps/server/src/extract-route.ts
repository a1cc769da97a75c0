import type { TextInput } from "@tablert/core";
import type { ExtractOptions, Model } from "@tablert/model";
import type { FastifyInstance } from "fastify";
import type { Limits } from "./limits.ts";
import type { Metrics } from "./metrics.ts";
import { Refusal } from "./refusal.ts";
import { onRequestEnd } from "./request-end.ts";
import { extractSchema } from "./schemas.ts";

type Body = Omit<ExtractOptions, "signal"> & { readonly texts: readonly (string | TextInput)[] };

const CLIENT_GONE = new Refusal(499, "client_gone", "the client has gone");

export function addExtractRoute(app: FastifyInstance, model: Model, limits: Limits, metrics: Metrics): void {
  let accepted = 0;

  app.post<{ Body: Body }>("/v1/extract", {
    schema: extractSchema(limits),

    // Before the body is read, so that turning a request away costs little.
    async onRequest(_request, reply) {
      if (accepted >= limits.maxRequests) {
        throw new Refusal(429, "queue_full", `the queue is full: ${accepted} requests are waiting`);
      }
      accepted++;
      onRequestEnd(reply, () => accepted--);
    },

    async handler({ body: { texts, ...options } }, reply) {
      const client = new AbortController();
      onRequestEnd(reply, () => client.abort(CLIENT_GONE));
      const documents = await model.extract(texts, { ...options, signal: client.signal });
      metrics.countExtracted(documents);
      return { documents };
    },
  });
}
