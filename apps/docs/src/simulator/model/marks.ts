import type { ScreenWidget, Turn, TurnStatus } from "@mi-wire/client";
import { createPlayer, type Run } from "./run.ts";
import { WORDINGS } from "./wordings.ts";
import { clipped } from "./words.ts";

/** A moment at which the screen changes. */
export interface Mark {
  at: number;
  /** The most telling of its changes. */
  kind: "end" | "chart" | "intent" | "step" | "text";
  explanation: string;
}

/** A ruler has no room for more, so changes that come closer together share a mark. */
const MOST_MARKS = 400;
const { format } = WORDINGS.en;

const STATUS_CHANGES: Record<TurnStatus, string> = {
  streaming: "A new run starts.",
  finished: "The answer is whole.",
  awaiting_approval: "The run stops and asks for approval.",
  failed: "The run fails.",
  stopped: "The run is stopped.",
  incomplete: "The connection breaks.",
};

const WIDGET_CHANGES: Record<ScreenWidget["state"], string> = {
  loading: "An empty chart frame appears.",
  ready: "The chart is drawn.",
  empty: "The chart has no rows.",
  failed: "A chart fails.",
};

export function marksOf(runs: Run[]): Mark[] {
  const screenAt = createPlayer(runs);
  const marks: Mark[] = [];
  let before = runs[0]?.opening.turns ?? [];
  for (const at of momentsOf(runs)) {
    const { turns } = screenAt(at);
    const turn = turns.at(-1);
    const changes = turn ? changesIn(turn, before[turns.length - 1]) : [];
    before = turns;
    if (!changes[0]) continue;
    const explanation = [...new Set(changes.map(([, words]) => words))].join(" ");
    marks.push({ at, kind: changes[0][0], explanation });
  }
  return marks;
}

function momentsOf(runs: Run[]): number[] {
  const times = runs.flatMap((run) => [run.sentAt, ...run.parts.map(({ at }) => at), run.endsAt]);
  const width = (times.at(-1) || 1) / MOST_MARKS;
  return [...new Map(times.map((at) => [Math.floor(at / width), at])).values()];
}

function changesIn(turn: Turn, before: Turn | undefined): [Mark["kind"], string][] {
  const changes: [Mark["kind"], string][] = [];
  if (turn.status !== before?.status) changes.push(["end", STATUS_CHANGES[turn.status]]);
  turn.widgets.forEach(({ state }, index) => {
    if (state !== before?.widgets[index]?.state) changes.push(["chart", WIDGET_CHANGES[state]]);
  });
  if (turn.intent && !before?.intent) changes.push(["intent", "The intent appears."]);
  const [step, stepBefore] = [turn, before].map((one) => format.step(one?.activeSteps.at(-1)));
  if (turn.status === "streaming" && step !== stepBefore) {
    changes.push(["step", `The label becomes “${step}”`]);
  }
  const added = turn.text.slice(before?.text.length).trim();
  if (added) changes.push(["text", `Text appears: “${clipped(added, 40)}”`]);
  return changes;
}
