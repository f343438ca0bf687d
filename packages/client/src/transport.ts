import { RUN_HEADER } from "@mi-wire/contract";
import { createSilenceTimer, type OnIssue, transientErrorOf } from "@mi-wire/stream";
import { exchange } from "./exchange.ts";
import type { Fold } from "./fold/create-fold.ts";
import { FrameSequence } from "./fold/frame-sequence.ts";
import { readSse } from "./fold/read-sse.ts";
import { LONGEST_ERROR_BODY, responseError } from "./fold/response-error.ts";
import { turnError } from "./fold/turns.ts";

export interface TransportOptions {
  url: string | URL;
  fetch?: (url: string | URL, init: RequestInit) => Promise<Response>;
  /** Sent with each run, such as a CSRF token. */
  headers?: HeadersInit;
  /** Set `include` when the BFF is on another origin. */
  credentials?: RequestCredentials;
  /** How long the connection may go without a byte, heartbeats included. The default is 45 s. */
  timeoutMs?: number;
  /** How long to keep trying to get a dropped run back. The default is 30 s; 0 opts out. */
  reattachMs?: number;
  /** Hears of each thing that the client put up with. */
  onIssue?: OnIssue;
}

export interface RunToRead {
  threadId: string;
  runId: string;
  /** The request that starts it. Without one, the run is already going and is read from its start. */
  body?: () => string;
  fold: Fold;
  /** Called after each chunk, and at the end. */
  changed(): void;
}

export interface Connection {
  /** Settles when the turn has ended, and never rejects. */
  done: Promise<void>;
  /** The server has promised that the run outlives its connection. */
  resumable: boolean;
  stop(): void;
}

/** How long to read on after the terminal event, as a late RUN_ERROR or another run may follow. */
const LINGER_MS = 500;
/** How long Stop waits when no response has come, so that it does not arrive ahead of its run. */
const EARLY_STOP_DELAY_MS = 500;

const backoffMs = (failures: number): number =>
  Math.min(100 * 2 ** failures, 2000) * (0.5 + Math.random());

/** Feeds one run to its fold, over as many connections as it takes. It starts the run once at most. */
export function connect(
  options: TransportOptions,
  { threadId, runId, body, fold, changed }: RunToRead,
): Connection {
  const {
    url,
    fetch: send = fetch,
    credentials,
    timeoutMs = 45_000,
    reattachMs = 30_000,
  } = options;
  let resolve: () => void;
  const done = new Promise<void>((settle) => {
    resolve = settle;
  });
  const connection: Connection = { done, resumable: !body, stop };
  let isClosed = false;
  let hasResponse = false;
  /** Drops the request in hand. There is none between attempts. */
  let abortRequest: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const sequence = new FrameSequence();
  let failures = 0;
  let giveUpAt: number | undefined;
  let eventIdAtConnect = 0;
  let hasBytes = false;
  let sse = readSse(fold);
  const silence = createSilenceTimer(timeoutMs, () => {
    if (!abortRequest) return;
    if (connection.resumable) dropped();
    else close(turnError("upstream_timeout", `Nothing arrived for ${timeoutMs} ms.`));
  });

  const isStreaming = (): boolean => fold.status === "streaming";

  async function post(action: "start" | "attach" | "stop", init: RequestInit): Promise<Response> {
    // A plain object, which an application's own `fetch` can spread and add to.
    const headers = options.headers ? Object.fromEntries(new Headers(options.headers)) : {};
    headers["content-type"] = "application/json";
    headers.accept = "text/event-stream";
    if (reattachMs) headers[RUN_HEADER] = action;
    if (action === "attach") headers["last-event-id"] = `${sequence.lastEventId}`;
    // Without `messages`, no server can take it for a request to run.
    const text = action === "start" ? body?.() : JSON.stringify({ threadId, runId });
    return send(url, { method: "POST", headers, credentials, body: text, ...init });
  }

  function close(how?: Parameters<Fold["end"]>[0]): void {
    if (isClosed) return;
    isClosed = true;
    silence.stop();
    clearTimeout(timer);
    abortRequest?.();
    fold.end(how);
    changed();
    resolve();
  }

  function stop(): void {
    // If this is lost, the run ends when its grace period does.
    const sendStop = (): unknown => post("stop", { keepalive: true }).catch(() => {});
    if (!isClosed && isStreaming()) {
      if (connection.resumable) sendStop();
      // With no response yet, the server may still turn out to keep the run.
      else if (!hasResponse && reattachMs > 0) setTimeout(sendStop, EARLY_STOP_DELAY_MS);
    }
    close("stopped");
  }

  function dropped(): void {
    abortRequest?.();
    abortRequest = undefined;
    const hasAdvanced = sequence.lastEventId > eventIdAtConnect;
    if (hasAdvanced) failures = 0;
    // Heartbeats show a live run. A frame that is cut or missing each time would be tried for ever.
    const wasOnlyQuiet = hasBytes && !sse.isInsideFrame() && !sequence.hasGap;
    if (hasAdvanced || wasOnlyQuiet) giveUpAt = undefined;
    giveUpAt ??= Date.now() + reattachMs;
    if (!isStreaming() || sequence.lacksIds || Date.now() > giveUpAt) close();
    else {
      options.onIssue?.({ kind: "reattaching" });
      timer = setTimeout(attempt, backoffMs(failures++), "attach");
    }
  }

  function attempt(action: "start" | "attach"): void {
    eventIdAtConnect = sequence.lastEventId;
    hasBytes = false;
    let refusal: { status: number; text: string } | undefined;

    function opened({ ok, status, headers }: Response): void {
      hasResponse = true;
      if (ok && headers.get(RUN_HEADER) === "resumable") {
        connection.resumable = true;
        sequence.reconnect();
        // Half a frame is thrown away with the old reader, and comes again whole.
        sse = readSse(fold, sequence);
      } else if (action === "start") refusal = ok ? undefined : { status, text: "" };
      else if (transientErrorOf(status)) dropped();
      else close();
    }

    function text(chunk: string): void {
      silence.reset();
      hasBytes = true;
      if (refusal) {
        refusal.text += chunk;
        if (refusal.text.length >= LONGEST_ERROR_BODY) ended();
        return;
      }
      sse.push(chunk);
      if (!isStreaming()) timer ??= setTimeout(close, LINGER_MS);
      else if (timer) {
        clearTimeout(timer);
        timer = undefined;
      }
      if (fold.ended) close();
      else if (sequence.hasGap) dropped();
      changed();
    }

    function ended(): void {
      if (connection.resumable) dropped();
      else {
        if (!refusal) sse.end();
        close(refusal && responseError(refusal.status, refusal.text));
      }
    }

    const failed = (error: unknown): void =>
      connection.resumable ? dropped() : close(turnError("upstream_unavailable", String(error)));

    timer = undefined;
    silence.reset();
    abortRequest = exchange((signal) => post(action, { signal }), { opened, text, ended, failed });
  }

  attempt(body ? "start" : "attach");
  return connection;
}
