import { changeTurn, ending, lastTurn } from "./fold/turns.ts";
import type { Screen, Turn } from "./model.ts";
import { isBroken } from "./request.ts";

const progress = ({ widgets }: Turn): number =>
  widgets.length + widgets.filter(({ data }) => data).length;

/** Undoes the end of a cut turn. A widget that failed with no code was only waiting for its data. */
export const reopened = (screen: Screen): Screen =>
  changeTurn(screen, {
    status: "streaming",
    widgets: (lastTurn(screen) as Turn).widgets.map((widget) =>
      widget.state === "failed" && !widget.code ? { ...widget, state: "loading" } : widget,
    ),
  });

/** While a run is read again, what was saved stays on screen until the run has caught up with it. */
export function furthest(saved: Screen, read: Screen): Screen {
  const was = lastTurn(saved) as Turn;
  const turn = lastTurn(read) as Turn;
  const isWhole = turn.status !== "streaming" && !isBroken(turn);
  const hasCaughtUp = turn.text.length >= was.text.length && progress(turn) >= progress(was);
  if (isWhole || hasCaughtUp) return read;
  return turn.status === "streaming"
    ? saved
    : changeTurn(saved, ending(was, turn.status, turn.error));
}
