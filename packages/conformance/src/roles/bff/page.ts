import { RUN_HEADER } from "@mi-wire/contract";
import { createSseReader, sseFrame } from "@mi-wire/stream";
import { expectEqual } from "../../match.ts";
import { expectHead, Tab } from "./browser.ts";
import type { Browser, Move } from "./exchange.ts";

type FollowUp = Extract<Move, { do: "attach" | "askToStop" }>;

/** The frames that have arrived whole, which a client keeps when its connection drops. */
export function wholeFrames(sse: string): { data: string; id: string | undefined }[] {
  const frames: ReturnType<typeof wholeFrames> = [];
  createSseReader({ frame: (data, _line, id) => frames.push({ data, id }) }).push(sse);
  return frames;
}

/** The browser's side of one run, over as many requests as it takes. */
export class Page {
  /** The request that it is reading. Its body starts with the frames of earlier ones. */
  tab: Tab;
  readonly #url: URL;
  readonly #ids: string;
  readonly #optedIn: boolean;

  constructor(url: URL, ids: { threadId: string; runId: string }, browser: Browser, body: string) {
    this.tab = new Tab(url, browser, body);
    this.#url = url;
    this.#ids = JSON.stringify(ids);
    this.#optedIn = browser.headers?.[RUN_HEADER] === "start";
  }

  async attach({ session, refusal, reload }: Extract<FollowUp, { do: "attach" }>): Promise<void> {
    const frames = reload ? [] : wholeFrames(this.tab.body);
    const headers = { [RUN_HEADER]: "attach", "last-event-id": frames.at(-1)?.id ?? "0" };
    const kept = frames.map(({ data, id }) => sseFrame(data, id)).join("");
    const tab = new Tab(this.#url, { session, headers }, this.#ids, kept);
    if (refusal) return tab.expectRefusal(refusal).finally(() => tab.close());
    this.tab.close();
    this.tab = tab;
  }

  async askToStop({ session, refusal }: FollowUp): Promise<void> {
    const tab = new Tab(this.#url, { session, headers: { [RUN_HEADER]: "stop" } }, this.#ids);
    if (refusal) await tab.expectRefusal(refusal);
    else await tab.expectStopAnswer(null);
  }

  /** Waits for the end of the stream, and returns the whole run. */
  async run(): Promise<string> {
    const response = await this.tab.response();
    expectHead(response, [200, "text/event-stream"]);
    if (this.#optedIn) {
      expectEqual(`The header ${RUN_HEADER}`, response.headers.get(RUN_HEADER), "resumable");
      const ids = wholeFrames(this.tab.body).map(({ id }) => id);
      const counted = ids.map((_, index) => `${index + 1}`);
      expectEqual("The sequence of frame ids", ids, counted);
    }
    return this.tab.body;
  }
}
