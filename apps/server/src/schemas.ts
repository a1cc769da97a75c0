import { mapValues } from "@tablert/core";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";

// JSON Schemas. Fastify validates requests with them, and /openapi.json is made from them.

const string = { type: "string" };
const count = { type: "integer", minimum: 0 };
const score = { type: "number", minimum: 0, maximum: 1 };
const listOf = (items: object) => ({ type: "array", items });

/** Every property is required unless `required` says otherwise. */
const objectOf = (properties: Record<string, object>, required = Object.keys(properties)) => ({
  type: "object",
  properties,
  required,
});

const entity = { type: string, text: string, start: count, end: count };

const textFields = {
  id: {
    type: ["string", "number"],
    description: "An integer past 2^53, here or in any other field, comes back as a string of the same digits.",
  },
  text: string,
  segmentation: {
    ...listOf(listOf({ ...listOf(count), minItems: 2, maxItems: 2 })),
    description: "Sentences, each a list of [start, end) words. When given, the text is not split again.",
  },
};

const input = {
  ...objectOf({ ...textFields, entities: listOf(objectOf(entity, ["type", "start", "end"])) }, ["text"]),
  type: ["string", "object"],
  description: "A text, or an object whose other fields pass through to its document.",
};

const document = objectOf(
  {
    ...textFields,
    entities: listOf(objectOf({ ...entity, score }, Object.keys(entity))),
    relations: listOf({
      ...objectOf({ type: string, head: count, tail: count, score }),
      description: "`head` and `tail` index `entities`.",
    }),
    unreviewed: { type: "boolean", description: "Marks a prediction that has no score to show what it is." },
  },
  ["text", "entities", "relations"],
);

const failure = (description: string) => ({
  ...objectOf({ error: objectOf({ code: string, message: string }) }),
  description,
});

const unauthorized = failure("The API key is missing or wrong.");

export const extractSchema = ({ maxTexts, maxBodyBytes, maxRelations }: Limits) => ({
  operationId: "extract",
  summary: "Find entities and the relations between them",
  body: {
    ...objectOf(
      {
        texts: { ...listOf(input), maxItems: maxTexts },
        threshold: { ...score, description: "Keep what scores at least this. Default: the model's likeliest answer." },
        offsets: { ...string, enum: ["utf16", "codepoints"], description: "The unit of every offset. Default: utf16." },
        givenEntities: { type: "boolean", description: "Take each text's `entities`, and find only relations." },
        segmentation: { type: "boolean", description: "Also return the sentences and words of each text." },
        language: { ...string, description: "The code of the texts' language, such as `de`. Default: the model's." },
      },
      ["texts"],
    ),
    additionalProperties: false,
    examples: [{ texts: ["Ilsa Vorden works for Quillon Mills."] }],
  },
  response: {
    200: { ...objectOf({ documents: listOf(document) }), description: "One document per text, in order." },
    400: failure("The body is not JSON of this shape."),
    401: unauthorized,
    413: failure(`The body is over ${maxBodyBytes} bytes, or has over ${maxTexts} texts.`),
    415: failure("The body is not marked as application/json."),
    422: failure(`Given offsets do not fit their text, or the answer could hold over ${maxRelations} relations.`),
    429: failure("The queue is full. Try again after the seconds in Retry-After."),
    503: failure("The server is stopping, or the model's process died or hung on this request."),
  },
});

export const infoSchema = {
  operationId: "info",
  summary: "The model's labels and the server's limits",
  response: {
    200: {
      ...objectOf({
        model: objectOf({
          fingerprint: string,
          encoder: string,
          entityTypes: listOf(string),
          relationTypes: listOf(string),
          symmetric: listOf(string),
          precision: { ...string, enum: ["int8", "fp32"] },
        }),
        limits: objectOf(mapValues(DEFAULT_LIMITS, () => count)),
      }),
      description: "What is being served.",
    },
    401: unauthorized,
  },
};

export const healthSchema = {
  operationId: "health",
  summary: "Whether the model can take work",
  security: [],
  response: {
    200: { ...objectOf({ status: { ...string, enum: ["ok"] } }), description: "It can." },
    503: failure("The server is stopping, or no worker is running."),
  },
};

export const metricsSchema = {
  operationId: "metrics",
  summary: "Prometheus metrics",
  response: {
    200: { description: "The Prometheus text format.", content: { "text/plain": { schema: string } } },
    401: unauthorized,
  },
};
