import { endLastTurn, isBroken, lastTurn } from "./fold/turns.ts";
import type { Screen, ScreenWidget, Turn } from "./model.ts";

const widgetFrameCount = ({ widgets }: Turn): number =>
  widgets.length + widgets.filter(({ data }) => data).length;

const payloadCount = ({ payloads = [] }: Turn): number => payloads.length;

const figureCount = ({ figures = [] }: Turn): number => figures.length;

/** Undoes the end of a cut turn. A widget that failed with no code was only waiting for its data. */
export function reopenLastTurn(screen: Screen): Screen {
  const { error: _error, ...last } = lastTurn(screen) as Turn;
  const widgets = last.widgets.map(
    (widget): ScreenWidget =>
      widget.state === "failed" && !widget.code ? { ...widget, state: "loading" } : widget,
  );
  return { ...screen, turns: screen.turns.with(-1, { ...last, status: "streaming", widgets }) };
}

/** While a run is read again, what was saved stays on screen until the run has caught up with it. */
export function savedUntilCaughtUp(saved: Screen, reread: Screen): Screen {
  const savedTurn = lastTurn(saved) as Turn;
  const turn = lastTurn(reread) as Turn;
  const isWhole = turn.status !== "streaming" && !isBroken(turn);
  const hasCaughtUp =
    turn.text.length >= savedTurn.text.length &&
    figureCount(turn) >= figureCount(savedTurn) &&
    payloadCount(turn) >= payloadCount(savedTurn) &&
    widgetFrameCount(turn) >= widgetFrameCount(savedTurn);
  if (isWhole || hasCaughtUp) return reread;
  if (turn.status === "streaming") return saved;
  // The earlier turns' cards are taken from the run, which may have reported on them.
  const turns = reread.turns.with(-1, savedTurn);
  return endLastTurn({ ...saved, turns }, turn.status, turn.error);
}
