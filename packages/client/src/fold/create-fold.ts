import type { AgUiEvent } from "@mi-wire/contract";
import { createTolerantReader, type OnIssue, type TolerantReader } from "@mi-wire/stream";
import type { Screen, Turn, TurnError } from "../model.ts";
import { foldEvent } from "./fold-event.ts";
import { freeId, ownersOf } from "./history.ts";
import { protocolError } from "./response-error.ts";
import { createTranscript, type Transcript } from "./transcript.ts";
import { addTurn, endTurn, lastTurn, newTurn } from "./turns.ts";

export interface FoldOptions {
  /** The screen to go on from. A turn that is still streaming gets the response. */
  screen?: Screen;
  /** Hears of each thing that the client put up with. */
  onIssue?: OnIssue;
}

/** Folds one response. No input makes it throw. */
export interface Fold extends TolerantReader {
  readonly screen: Screen;
  /** Nothing more is read: the fold was ended, or the stream is not AG-UI. */
  readonly ended: boolean;
  /** Ends a turn that is still streaming, as `incomplete` unless it was stopped or failed. */
  end(how?: "stopped" | TurnError): void;
}

// A class, because V8 makes an object literal with getters slow to build, to read and to collect.
class ResponseFold implements Fold {
  ended = false;
  #screen: Screen;
  #transcript: Transcript;
  #owners: Map<string, number>;
  readonly #onIssue: OnIssue;
  readonly #reader: TolerantReader;

  constructor({ screen = { turns: [] }, onIssue = () => {} }: FoldOptions = {}) {
    this.#screen = lastTurn(screen)?.status === "streaming" ? screen : addTurn(screen, newTurn(""));
    this.#onIssue = onIssue;
    this.#owners = ownersOf(screen.turns);
    this.#transcript = this.#transcribe();
    this.#reader = createTolerantReader((event) => this.#apply(event), onIssue);
  }

  get screen(): Screen {
    this.#screen = this.#transcript.flush(this.#screen);
    return this.#screen;
  }

  frame(data: string): void {
    this.#read(this.#reader.frame, data);
  }

  event(value: unknown): void {
    this.#read(this.#reader.event, value);
  }

  unterminated(): void {
    this.#reader.unterminated();
  }

  end(how?: "stopped" | TurnError): void {
    const { status, error } = lastTurn(this.#screen) as Turn;
    // What cannot be read after a run's end may be a late failure, or another run.
    const isUnreadable =
      !this.ended && !error && typeof how === "object" && how.code === "upstream_protocol";
    this.ended = true;
    if (status !== "streaming" && !isUnreadable) return;
    this.#screen =
      typeof how === "object"
        ? endTurn(this.#screen, "failed", { error: how })
        : endTurn(this.#screen, how ?? "incomplete");
  }

  #read<Input>(read: (input: Input) => void, input: Input): void {
    try {
      if (!this.ended) read(input);
    } catch (thrown) {
      this.ended = true;
      // The first failure is the cause.
      const error = lastTurn(this.#screen)?.error ?? protocolError(thrown);
      this.#screen = endTurn(this.#screen, "failed", { error });
    }
  }

  #apply(event: AgUiEvent): void {
    if (this.#transcript.apply(event)) return;
    const isSnapshot = event.type === "MESSAGES_SNAPSHOT";
    const replacesMessages = isSnapshot || event.type === "RUN_STARTED";
    this.#screen = foldEvent(replacesMessages ? this.screen : this.#screen, event, this.#onIssue);
    if (replacesMessages) this.#transcript = this.#transcribe();
    if (isSnapshot) this.#owners = ownersOf(this.#screen.turns);
  }

  #transcribe(): Transcript {
    return createTranscript(lastTurn(this.#screen) as Turn, (id) => this.#claim(id), this.#onIssue);
  }

  #claim(id: string): void {
    const { turns } = this.#screen;
    const live = turns.length - 1;
    const owner = this.#owners.get(id) ?? live;
    this.#owners.set(id, live);
    if (owner === live) return;
    this.#screen = { ...this.#screen, turns: freeId(turns, owner, id) };
    this.#onIssue({ kind: "message-id-reused", detail: id });
  }
}

export const createFold = (options?: FoldOptions): Fold => new ResponseFold(options);

/** The screen that these events give. It is pure: the same events always give the same screen. */
export function foldEvents(events: Iterable<unknown>, options?: FoldOptions): Screen {
  const fold = createFold(options);
  for (const event of events) fold.event(event);
  fold.end();
  return fold.screen;
}
