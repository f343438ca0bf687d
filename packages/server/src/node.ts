import type { IncomingMessage, ServerResponse } from "node:http";
import { Readable } from "node:stream";

type WebHandler = (request: Request) => Response | Promise<Response>;

/** Express adds these. `body` is there when a body parser has already read the stream. */
type NodeRequest = IncomingMessage & { body?: unknown; originalUrl?: string };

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

async function send(
  { status, headers, body }: Response,
  response: ServerResponse,
  signal: AbortSignal,
): Promise<void> {
  response.statusCode = status;
  for (const [name, value] of headers)
    response.setHeader(name, name === "set-cookie" ? headers.getSetCookie() : value);
  // An unread upload would otherwise be taken for the connection's next request.
  if (!response.req.complete) response.setHeader("connection", "close");
  const reader = body?.getReader();
  let wake = (): void => {};
  const leave = (): void => {
    wake();
    reader?.cancel().catch(() => {});
  };
  if (signal.aborted) leave();
  signal.addEventListener("abort", leave);
  response.on("drain", () => wake());
  // The handler gives up on a client that has stopped reading.
  reader?.closed.catch(() => response.destroy());
  while (reader) {
    const { done, value } = await reader.read();
    if (done || signal.aborted) break;
    if (response.write(value)) continue;
    await new Promise<void>((resolve) => {
      wake = resolve;
    });
  }
  response.end();
}

/** Makes a listener for `node:http`, or a route for Express, from a handler. */
export function toNodeListener(
  handler: WebHandler,
): (request: NodeRequest, response: ServerResponse) => Promise<void> {
  return async (request, response) => {
    const gone = new AbortController();
    if (response.destroyed) return;
    response.on("close", () => response.writableFinished || gone.abort());
    let webRequest: Request;
    try {
      webRequest = toRequest(request, gone.signal);
    } catch {
      response.writeHead(400, { connection: "close" }).end();
      return;
    }
    try {
      await send(await handler(webRequest), response, gone.signal);
    } catch (error) {
      response.destroy(error as Error);
    }
  };
}
