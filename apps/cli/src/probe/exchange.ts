import { request as http, type IncomingMessage } from "node:http";
import { request as https } from "node:https";
import { createDecoder } from "./decompress.ts";
import { ProbeError, type Target } from "./target.ts";

/**
 * - `closed`: the server ended the response.
 * - `cut`: the connection broke.
 * - `timeout`: the probe gave up waiting.
 * - `stopped`: the probe had read enough.
 * - `undecodable`: the body is not in the encoding that it names.
 */
export type EndReason = "closed" | "cut" | "timeout" | "stopped" | "undecodable";

export interface Receiver {
  head(response: IncomingMessage, at: number): void;
  /** Gets decompressed bytes. Once the run is `over`, only stray frames can follow. */
  body(chunk: Buffer, at: number): "more" | "over" | "stop";
}

export interface Exchange {
  connectMs: number;
  /** The JSON report has this name. */
  ending: EndReason;
  endedAt: number;
}

/** How long a response may stay open after its run. */
const LINGER_MS = 1000;

export function encodingOf({ headers }: IncomingMessage): string | undefined {
  const encoding = headers["content-encoding"]?.toLowerCase();
  return encoding === "identity" ? undefined : encoding;
}

/**
 * One POST, on a connection of its own. Times count from when it is open, because a page usually
 * has a connection already. `fetch` does not show that moment and discards unread bytes when a
 * connection breaks, so this uses `node:http`.
 */
export function exchange(
  { url, headers }: Target,
  body: string,
  timeoutMs: number,
  receiver: Receiver,
): Promise<Exchange> {
  return new Promise((resolve, reject) => {
    const isSecure = url.protocol === "https:";
    const request = (isSecure ? https : http)(url, { method: "POST", headers, agent: false });
    let start = performance.now();
    const now = (): number => Math.round(performance.now() - start);
    let connectMs: number | undefined;
    let hasResponse = false;
    let isLingering = false;
    let isDone = false;
    let timer = setTimeout(() => end("timeout"), timeoutMs);

    function end(reason: EndReason, cause = "no answer before the timeout"): void {
      isDone = true;
      clearTimeout(timer);
      request.destroy();
      if (connectMs !== undefined) resolve({ connectMs, ending: reason, endedAt: now() });
      else reject(new ProbeError(`Cannot connect to ${url.origin}: ${cause}.`));
    }

    request.on("socket", (socket) =>
      socket.once(isSecure ? "secureConnect" : "connect", () => {
        connectMs = now();
        start = performance.now();
        timer.refresh();
      }),
    );
    request.on("error", (error: NodeJS.ErrnoException) => {
      if (hasResponse) return;
      if (error.code?.startsWith("HPE_")) {
        reject(new ProbeError(`${url.origin} does not answer in HTTP: ${error.message}.`));
      }
      end("cut", causeOf(error));
    });
    request.on("response", (response) => {
      hasResponse = true;
      receiver.head(response, now());
      const decoder = createDecoder(encodingOf(response));
      response.pipe(decoder, { end: false });
      // A broken connection is read from `complete`, after the decoder has flushed what it holds.
      response.on("error", () => {});
      response.on("close", () => decoder.end());
      decoder.on("end", () => end(response.complete ? "closed" : "cut"));
      decoder.on("error", () => end("undecodable"));
      decoder.on("data", (chunk: Buffer) => {
        const next = isDone ? "stop" : receiver.body(chunk, now());
        if (next === "stop") {
          decoder.destroy();
          end("stopped");
        } else if (next === "over" && !isLingering) {
          isLingering = true;
          clearTimeout(timer);
          timer = setTimeout(() => end("stopped"), LINGER_MS);
        }
      });
    });
    request.end(body);
  });
}

function causeOf(error: NodeJS.ErrnoException): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  if (error.code === "ECONNREFUSED") return "connection refused";
  if (error.code === "EPROTO") return "the TLS handshake failed; the port may speak plain HTTP";
  const isUntrusted = /SELF_SIGNED|UNABLE_TO_(GET|VERIFY)/.test(error.code ?? "");
  return isUntrusted ? `${error.message}; name your CA in NODE_EXTRA_CA_CERTS` : error.message;
}
