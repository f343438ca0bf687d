import type { AgUiEvent, EventOf } from "@mi-wire/contract";
import { createTolerantReader, type OnIssue, type TolerantReader } from "@mi-wire/stream";
import type { Screen, TurnError } from "../model.ts";
import { foldEvent } from "./fold-event.ts";
import { protocolError } from "./response-error.ts";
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

export function createFold({
  screen: start = { turns: [] },
  onIssue = () => {},
}: FoldOptions = {}): Fold {
  let screen = lastTurn(start)?.status === "streaming" ? start : addTurn(start, newTurn(""));
  let ended = false;
  // Deltas that nobody has looked at yet are folded as one.
  let delta: EventOf<"TEXT_MESSAGE_CONTENT"> | undefined;

  function current(): Screen {
    if (delta) screen = foldEvent(screen, delta, onIssue);
    delta = undefined;
    return screen;
  }

  const reader = createTolerantReader((event: AgUiEvent) => {
    if (event.type !== "TEXT_MESSAGE_CONTENT" || event.metadata)
      screen = foldEvent(current(), event, onIssue);
    else if (delta?.messageId === event.messageId)
      delta = { ...delta, delta: delta.delta + event.delta };
    else {
      current();
      delta = event;
    }
  }, onIssue);

  const guarded =
    <Input>(read: (input: Input) => void) =>
    (input: Input): void => {
      try {
        if (!ended) read(input);
      } catch (error) {
        ended = true;
        screen = endTurn(current(), "failed", { error: protocolError(error) });
      }
    };

  return {
    frame: guarded(reader.frame),
    event: guarded(reader.event),
    unterminated: reader.unterminated,
    get screen() {
      return current();
    },
    get ended() {
      return ended;
    },
    end(how) {
      ended = true;
      if (lastTurn(current())?.status !== "streaming") return;
      screen =
        typeof how === "object"
          ? endTurn(screen, "failed", { error: how })
          : endTurn(screen, how ?? "incomplete");
    },
  };
}

/** The screen that these events give. It is pure: the same events always give the same screen. */
export function foldEvents(events: Iterable<unknown>, options?: FoldOptions): Screen {
  const fold = createFold(options);
  for (const event of events) fold.event(event);
  fold.end();
  return fold.screen;
}
