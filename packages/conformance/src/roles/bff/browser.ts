import { EventEmitter, once } from "node:events";
import { RUN_HEADER } from "@mi-wire/contract";
import { expectEqual, Mismatch } from "../../match.ts";
import type { Browser } from "./exchange.ts";
import { cookieHeader } from "./setup.ts";
import { waitOrFail } from "./wait.ts";

export function expectHead({ status, headers }: Response, expected: [number, string]): void {
  const type = headers.get("content-type")?.split(";")[0]?.trim().toLowerCase();
  expectEqual("The response's status or content type", [status, type], expected);
}

/** One request as a page makes it, and its response as it arrives. */
export class Tab {
  body: string;
  /** Resolves at the end of the body. It never rejects, so it may go unawaited. */
  readonly ended: Promise<Response | Mismatch>;
  readonly #stop = new AbortController();
  readonly #progress = new EventEmitter();
  #isOver = false;

  constructor(
    url: URL,
    { session, method = "POST", headers }: Browser,
    body: string,
    earlier = "",
  ) {
    this.body = earlier;
    this.ended = this.#read(url, {
      method,
      headers: {
        "content-type": "application/json",
        accept: "text/event-stream",
        origin: url.origin,
        "sec-fetch-site": "same-origin",
        ...cookieHeader(session),
        ...headers,
      },
      body: method === "POST" ? body : undefined,
      redirect: "manual",
      signal: this.#stop.signal,
    });
  }

  async #read(url: URL, init: RequestInit): Promise<Response | Mismatch> {
    try {
      const response = await fetch(url, init);
      for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
        this.body += text;
        this.#progress.emit("change");
      }
      return response;
    } catch (error) {
      return new Mismatch(`The connection to the BFF failed: ${(error as Error).cause ?? error}.`);
    } finally {
      this.#isOver = true;
      this.#progress.emit("change");
    }
  }

  /** Waits until the body so far holds what `subject` names. */
  until(subject: string, holds: (body: string) => boolean): Promise<void> {
    const arrival = async (): Promise<void> => {
      while (!holds(this.body)) {
        if (this.#isOver) throw new Mismatch(`The response ended without ${subject}.`);
        await once(this.#progress, "change");
      }
    };
    return waitOrFail(arrival(), `While the agent waited, the browser did not get ${subject}`);
  }

  async response(): Promise<Response> {
    const response = await waitOrFail(this.ended, "The response did not end");
    if (response instanceof Mismatch) throw response;
    return response;
  }

  async expectRefusal(status: number): Promise<void> {
    expectHead(await this.response(), [status, "application/problem+json"]);
  }

  /** `header` is the value that `mi-run` must have, or null if there must be none. */
  async expectStopAnswer(header: "ended" | null): Promise<void> {
    const { status, headers } = await this.response();
    const subject = `The status of Stop, or its header ${RUN_HEADER},`;
    expectEqual(subject, [status, headers.get(RUN_HEADER)], [204, header]);
  }

  get wasClosed(): boolean {
    return this.#stop.signal.aborted;
  }

  close(): void {
    this.#stop.abort();
  }
}
