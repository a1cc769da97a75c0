import { UserError } from "@tablert/core";
import { QueueFullError, WorkerCrashError } from "@tablert/model";
import type { FastifyError, FastifyReply, FastifySchemaValidationError } from "fastify";
import type { Limits } from "./limits.ts";

const RETRY_AFTER_SECONDS = 1;

/** Why a request gets no result. `code` is for programs, and the message for people. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

function schemaRefusal({ keyword, instancePath, params, message }: FastifySchemaValidationError): Refusal {
  if (keyword === "maxItems" && instancePath === "/texts") {
    return new Refusal(413, "too_many_texts", `a request may hold at most ${params.limit} texts`);
  }
  const detail = params.additionalProperty ?? params.allowedValues;
  return new Refusal(400, "bad_request", `body${instancePath} ${message}${detail === undefined ? "" : `: ${detail}`}`);
}

/** Undefined when the fault is ours. */
export function refusalFor(error: FastifyError, { maxBodyBytes }: Limits): Refusal | undefined {
  const { statusCode = 500, validation, message } = error;
  if (validation) return schemaRefusal(validation[0]);
  if (statusCode === 413) return new Refusal(413, "body_too_large", `a body may have at most ${maxBodyBytes} bytes`);
  if (statusCode === 415) return new Refusal(415, "not_json", "send the header Content-Type: application/json");
  if (statusCode < 500) return new Refusal(statusCode, "bad_request", message);
  if (error instanceof Refusal) return error;
  if (error instanceof QueueFullError) return new Refusal(429, "queue_full", message);
  if (error instanceof WorkerCrashError) return new Refusal(503, "worker_crashed", message);
  if (error instanceof UserError) return new Refusal(422, "bad_input", message);
  return undefined;
}

export function refuse(reply: FastifyReply, { status, code, message }: Refusal): void {
  if (status === 429 || status === 503) reply.header("retry-after", RETRY_AFTER_SECONDS);
  if (status === 401) reply.header("www-authenticate", "Bearer");
  reply.status(status).send({ error: { code, message } });
}
