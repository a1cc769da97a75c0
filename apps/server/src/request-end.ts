import type { Socket } from "node:net";
import type { FastifyReply } from "fastify";

const listenersBySocket = new WeakMap<Socket, Set<() => void>>();

function listenersOf(socket: Socket): Set<() => void> {
  const known = listenersBySocket.get(socket);
  if (known) return known;
  const listeners = new Set<() => void>();
  listenersBySocket.set(socket, listeners);
  socket.once("close", () => {
    for (const listener of listeners) listener();
  });
  return listeners;
}

/**
 * Calls `listener` once, when the request has been answered or its client has gone. The response's own "close" is not
 * enough: one that waits behind another on the same connection never gets it.
 */
export function onRequestEnd({ raw, request }: FastifyReply, listener: () => void): void {
  const listeners = listenersOf(request.socket);
  const end = () => {
    if (listeners.delete(end)) listener();
  };
  listeners.add(end);
  raw.once("close", end);
  if (request.socket.destroyed) end();
}
