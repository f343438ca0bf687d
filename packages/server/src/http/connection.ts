import { createSseBody, type SseBody } from "./sse-body.ts";

/** One client's response stream. */
export interface Connection {
  body: SseBody;
  /** Aborts when the request does, or when the client cancels or stops reading the body. */
  disconnected: AbortSignal;
  /** Call it when the run is over. */
  release(): void;
}

export function openConnection(request: Request, heartbeatMs: number, lastId: number): Connection {
  const controller = new AbortController();
  const onDisconnect = (): void => controller.abort();
  if (request.signal.aborted) onDisconnect();
  request.signal.addEventListener("abort", onDisconnect);
  return {
    body: createSseBody({ heartbeatMs, lastId, onDisconnect }),
    disconnected: controller.signal,
    // This holds the request, and not just its signal: a collected request's signal never fires.
    release: () => request.signal.removeEventListener("abort", onDisconnect),
  };
}
