import { changeTurn, endLastTurn, lastTurn } from "./fold/turns.ts";
import type { Screen, Turn } from "./model.ts";
import { isBroken } from "./request.ts";

const widgetFrameCount = ({ widgets }: Turn): number =>
  widgets.length + widgets.filter(({ data }) => data).length;

const payloadCount = ({ payloads = [] }: Turn): number => payloads.length;

/** Undoes the end of a cut turn. A widget that failed with no code was only waiting for its data. */
export const reopenLastTurn = (screen: Screen): Screen =>
  changeTurn(screen, {
    status: "streaming",
    widgets: (lastTurn(screen) as Turn).widgets.map((widget) =>
      widget.state === "failed" && !widget.code ? { ...widget, state: "loading" } : widget,
    ),
  });

/** While a run is read again, what was saved stays on screen until the run has caught up with it. */
export function savedUntilCaughtUp(saved: Screen, reread: Screen): Screen {
  const savedTurn = lastTurn(saved) as Turn;
  const turn = lastTurn(reread) as Turn;
  const isWhole = turn.status !== "streaming" && !isBroken(turn);
  const hasCaughtUp =
    turn.text.length >= savedTurn.text.length &&
    payloadCount(turn) >= payloadCount(savedTurn) &&
    widgetFrameCount(turn) >= widgetFrameCount(savedTurn);
  if (isWhole || hasCaughtUp) return reread;
  return turn.status === "streaming" ? saved : endLastTurn(saved, turn.status, turn.error);
}
