import { MAX_CHARTS, MAX_CHARTS_CHARACTERS, type ScreenChart } from "@mi-wire/contract";
import type { Run } from "../../rule.ts";

/** The length as JSON of the charts that are kept, over all threads. */
const MOST_CHARACTERS = 4 * 1024 * 1024;

interface KeptChart {
  chart: ScreenChart;
  characters: number;
}

function chartsDrawnBy({ runId, model: { widgets } }: Run): KeptChart[] {
  return widgets.all.flatMap(({ widgetId, spec, data, basis, facts }) => {
    if (!spec || !data || !basis) return [];
    const { specFrame, resultFrame } = widgets.records.get(widgetId) ?? {};
    return {
      chart: { runId, widgetId, widgetSpec: spec, widgetData: data, basis, facts },
      characters: (specFrame?.at.text?.length ?? 0) + (resultFrame?.at.text?.length ?? 0),
    };
  });
}

/** As a client lists them, except that the chart which passes the size limit stays whole. */
function withinLimits(charts: KeptChart[]): KeptChart[] {
  const kept: KeptChart[] = [];
  let characters = 0;
  for (const chart of charts) {
    if (kept.length === MAX_CHARTS || characters >= MAX_CHARTS_CHARACTERS) break;
    kept.push(chart);
    characters += chart.characters;
  }
  return kept;
}

/** The charts that each thread of a capture has drawn. The threads idle for longest are forgotten. */
export class EarlierCharts {
  /** In the order in which they last drew a chart. */
  readonly #byThread = new Map<string, KeptChart[]>();
  #characters = 0;

  /** Newest turn first. */
  of(threadId: string): ScreenChart[] {
    return (this.#byThread.get(threadId) ?? []).map(({ chart }) => chart);
  }

  /** Takes a run that has ended. */
  add(run: Run): void {
    const drawn = chartsDrawnBy(run);
    if (drawn.length === 0) return;
    const kept = withinLimits([...drawn, ...(this.#byThread.get(run.threadId) ?? [])]);
    this.#forget(run.threadId);
    for (const { characters } of kept) this.#characters += characters;
    for (const threadId of this.#byThread.keys()) {
      if (this.#characters <= MOST_CHARACTERS) break;
      this.#forget(threadId);
    }
    this.#byThread.set(run.threadId, kept);
  }

  #forget(threadId: string): void {
    for (const { characters } of this.#byThread.get(threadId) ?? []) this.#characters -= characters;
    this.#byThread.delete(threadId);
  }
}
