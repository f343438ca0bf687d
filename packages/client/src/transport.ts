import type { OnIssue } from "@mi-wire/stream";
import type { Fold } from "./fold/create-fold.ts";
import { readSse } from "./fold/read-sse.ts";
import { responseError } from "./fold/response-error.ts";
import { lastTurn, turnError } from "./fold/turns.ts";

export interface TransportOptions {
  url: string | URL;
  fetch?: (url: string | URL, init: RequestInit) => Promise<Response>;
  /** Sent with each run, such as a CSRF token. */
  headers?: HeadersInit;
  /** Set `include` when the BFF is on another origin. */
  credentials?: RequestCredentials;
  /** How long the connection may go without a byte, heartbeats included. The default is 45 s. */
  timeoutMs?: number;
  /** Hears of each thing that the client put up with. */
  onIssue?: OnIssue;
}

export interface Connection {
  /** Settles when the turn has ended, and never rejects. */
  done: Promise<void>;
  stop(): void;
}

// After the terminal event, a late RUN_ERROR or another run may still follow.
const LINGER_MS = 500;
const TICKS = 10;

/** Posts one run, and feeds its response to the fold. `changed` is called after each chunk. */
export function connect(
  options: TransportOptions,
  body: () => string,
  fold: Fold,
  changed: () => void,
): Connection {
  const { url, fetch: post = fetch, credentials, timeoutMs = 45_000 } = options;
  const controller = new AbortController();
  let resolve: () => void;
  const done = new Promise<void>((settle) => {
    resolve = settle;
  });
  let isClosed = false;
  let isDrained = false;
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  let linger: ReturnType<typeof setTimeout> | undefined;
  // A counter, because resetting a timer for each chunk costs as much as parsing it.
  let quietTicks = 0;
  const watchdog = setInterval(
    () => {
      if (++quietTicks > TICKS)
        close(turnError("upstream_timeout", `Nothing arrived for ${timeoutMs} ms.`));
    },
    Math.min(timeoutMs / TICKS, 2 ** 30),
  );

  function release(): void {
    controller.abort();
    // An application's own `fetch` may ignore the signal.
    reader?.cancel().catch(() => {});
  }

  function close(how?: Parameters<Fold["end"]>[0]): void {
    if (isClosed) return;
    isClosed = true;
    clearInterval(watchdog);
    clearTimeout(linger);
    if (!isDrained) release();
    fold.end(how);
    changed();
    resolve();
  }

  async function read(): Promise<void> {
    const headers = new Headers(options.headers);
    headers.set("content-type", "application/json");
    headers.set("accept", "text/event-stream");
    const response = await post(url, {
      method: "POST",
      headers,
      credentials,
      signal: controller.signal,
      body: body(),
    });
    reader = response.body?.getReader();
    if (isClosed) return release();
    const { ok, status } = response;
    const decoder = new TextDecoder();
    const sse = readSse(fold, options.onIssue);
    let refusal = "";
    // A connection that breaks is a stream that ends early.
    try {
      while (reader && !fold.ended && refusal.length < 300) {
        const { done, value } = await reader.read();
        isDrained = done;
        if (done || isClosed) break;
        quietTicks = 0;
        const text = decoder.decode(value, { stream: true });
        if (!ok) refusal += text;
        else {
          sse.push(text);
          if (lastTurn(fold.screen)?.status !== "streaming")
            linger ??= setTimeout(close, LINGER_MS);
          else if (linger) linger = void clearTimeout(linger);
          changed();
        }
      }
    } catch {}
    if (ok) sse.end();
    close(ok ? undefined : responseError(status, refusal));
  }

  read().catch((error) => close(turnError("upstream_unavailable", String(error))));
  return { done, stop: () => close("stopped") };
}
