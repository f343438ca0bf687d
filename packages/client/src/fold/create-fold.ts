import type { AgUiEvent } from "@mi-wire/contract";
import { createTolerantReader, type OnIssue, type TolerantReader } from "@mi-wire/stream";
import type { Screen, Turn, TurnError } from "../model.ts";
import { Draft } from "./draft.ts";
import { foldEvent } from "./fold-event.ts";
import { freeId, ownersOf } from "./history.ts";
import { protocolError } from "./response-error.ts";
import { createTranscript, type Transcript } from "./transcript.ts";
import { addTurn, lastTurn, newTurn } from "./turns.ts";
import { createWidgetFold } from "./widgets.ts";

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
  readonly #draft: Draft;
  #transcript: Transcript;
  #owners: Map<string, number>;
  readonly #onIssue: OnIssue;
  readonly #reader: TolerantReader;
  readonly #foldWidget: (value: unknown) => void;

  constructor({ screen = { turns: [] }, onIssue = () => {} }: FoldOptions = {}) {
    this.#draft = new Draft(
      lastTurn(screen)?.status === "streaming" ? screen : addTurn(screen, newTurn("")),
    );
    this.#onIssue = onIssue;
    this.#owners = ownersOf(screen.turns);
    this.#transcript = this.#transcribe();
    this.#foldWidget = createWidgetFold(this.#draft, onIssue);
    this.#reader = createTolerantReader((event) => this.#apply(event), onIssue);
  }

  get screen(): Screen {
    this.#transcript.flush();
    return this.#draft.publish();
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
    const { status, error } = this.#draft.turn;
    // What cannot be read after a run's end may be a late failure, or another run.
    const isUnreadable =
      !this.ended && !error && typeof how === "object" && how.code === "upstream_protocol";
    this.ended = true;
    if (status !== "streaming" && !isUnreadable) return;
    if (typeof how === "object") this.#draft.endTurn("failed", how);
    else this.#draft.endTurn(how ?? "incomplete");
  }

  #read<Input>(read: (input: Input) => void, input: Input): void {
    try {
      if (!this.ended) read(input);
    } catch (thrown) {
      this.ended = true;
      // The first failure is the cause.
      this.#draft.endTurn("failed", this.#draft.turn.error ?? protocolError(thrown));
    }
  }

  #apply(event: AgUiEvent): void {
    if (this.#transcript.apply(event)) return;
    const isSnapshot = event.type === "MESSAGES_SNAPSHOT";
    const replacesMessages = isSnapshot || event.type === "RUN_STARTED";
    if (replacesMessages) this.#transcript.flush();
    if (event.type === "CUSTOM" && event.name === "mi.widget") this.#foldWidget(event.value);
    else foldEvent(this.#draft, event, this.#onIssue);
    if (replacesMessages) this.#transcript = this.#transcribe();
    if (isSnapshot) this.#owners = ownersOf(this.#draft.screen.turns);
  }

  #transcribe(): Transcript {
    return createTranscript(this.#draft, (id) => this.#claim(id), this.#onIssue);
  }

  #claim(id: string): void {
    const turns = this.#draft.editTurns();
    const live = turns.length - 1;
    const owner = this.#owners.get(id) ?? live;
    this.#owners.set(id, live);
    if (owner === live) return;
    turns[owner] = freeId(turns[owner] as Turn, id, owner);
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
