import type { IncomingMessage, ServerResponse } from "node:http";
import { finished, Readable } from "node:stream";
import { sourceOf, type TextSink } from "./handler/text-stream.ts";

type Sink = TextSink & { write(chunk: string | Uint8Array): boolean };
type Source = { pull(sink: Sink): void; cancel(): void };
type WebHandler = (request: Request) => Response | Promise<Response>;

/** Express adds these. `body` is there when a body parser has already read the stream. */
type NodeRequest = IncomingMessage & { body?: unknown; originalUrl?: string };

const UPLOAD_LINGER_MS = 1000;

function bodyOf(request: NodeRequest): BodyInit | undefined {
  if (request.method === "GET" || request.method === "HEAD") return undefined;
  if (!request.readableEnded) return Readable.toWeb(request) as ReadableStream;
  const { body } = request;
  return typeof body === "string" || body instanceof Uint8Array
    ? (body as BodyInit)
    : JSON.stringify(body);
}

function toRequest(request: NodeRequest, signal: AbortSignal): Request {
  const headers = new Headers();
  for (const [name, value = []] of Object.entries(request.headers)) {
    // HTTP/2 lists its pseudo-headers here too.
    if (!name.startsWith(":")) for (const one of [value].flat()) headers.append(name, one);
  }
  const scheme = "encrypted" in request.socket ? "https" : "http";
  const host = request.headers.host ?? request.headers[":authority"] ?? "localhost";
  const url = `${scheme}://${host}${request.originalUrl ?? request.url}`;
  return new Request(url, {
    method: request.method,
    headers,
    signal,
    body: bodyOf(request),
    duplex: "half",
  } as RequestInit);
}

/** Any other body, as the same kind of source. */
function pumped(body: ReadableStream<Uint8Array>): Source {
  const reader = body.getReader();
  async function pump(sink: Sink): Promise<void> {
    for (;;) {
      const { done, value } = await reader.read();
      if (done) return sink.end();
      if (!sink.write(value)) return;
    }
  }
  return {
    pull(sink) {
      // The stream may fail while the socket is full, as when a handler gives up on its client.
      pump(sink)
        .then(() => reader.closed)
        .catch(sink.fail);
    },
    cancel: () => void reader.cancel().catch(() => {}),
  };
}

/** Closing on an unread upload resets the connection, and the client may then miss its refusal. */
function endAfterUpload(response: ServerResponse): void {
  const { req: upload } = response;
  if (upload.complete) response.end();
  else {
    upload.removeAllListeners("data").resume();
    finished(upload, { signal: AbortSignal.timeout(UPLOAD_LINGER_MS) }, () => response.end());
  }
}

function send(
  { status, headers, body, bodyUsed }: Response,
  response: ServerResponse,
  gone: AbortSignal,
): void {
  response.statusCode = status;
  for (const [name, value] of headers)
    response.setHeader(name, name === "set-cookie" ? headers.getSetCookie() : value);
  // An unread upload would otherwise be taken for the connection's next request.
  if (!response.req.complete) response.setHeader("connection", "close");
  const sink: Sink = {
    write: (chunk) => response.write(chunk),
    end: () => endAfterUpload(response),
    fail: () => void response.destroy(),
  };
  const source = body && ((!bodyUsed && !body.locked && sourceOf(body)) || pumped(body));
  if (!source) sink.end();
  else if (gone.aborted) source.cancel();
  else {
    // Not on the signal: the Request's finalizer holds that, so the Request would never be collected.
    response.on("close", () => gone.aborted && source.cancel());
    response.on("drain", () => source.pull(sink));
    source.pull(sink);
  }
}

/** Makes a listener for `node:http`, or a route for Express, from a handler. */
export function toNodeListener(
  handler: WebHandler,
): (request: NodeRequest, response: ServerResponse) => Promise<void> {
  return async (request, response) => {
    const gone = new AbortController();
    if (response.destroyed) return;
    const closed = new Promise<void>((resolve) => {
      response.on("close", () => {
        if (!response.writableFinished) gone.abort();
        resolve();
      });
    });
    let webRequest: Request;
    try {
      webRequest = toRequest(request, gone.signal);
    } catch {
      response.writeHead(400, { connection: "close" }).end();
      return;
    }
    try {
      send(await handler(webRequest), response, gone.signal);
      await closed;
    } catch (error) {
      response.destroy(error as Error);
    }
  };
}
