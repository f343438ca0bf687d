// The charts on screen go with each request, so that the agent can answer a question about them.
import {
  MAX_CHARTS,
  MAX_CHARTS_CHARACTERS,
  readTable,
  type ScreenChart,
  type Table,
  toWidgetData,
} from "@mi-wire/contract";
import type { ScreenWidget, Turn } from "./model.ts";

/** A widget never changes, so it is serialised once. */
const wholeCharts = new WeakMap<ScreenWidget, string>();

/** The JSON of a chart with about as many of its first rows as fit, or "" if none does. */
function shortenedJson(chart: ScreenChart, wholeLength: number, room: number): string {
  const table = readTable(chart.widgetSpec, chart.widgetData) as Table;
  let count = table.rows.length;
  let length = wholeLength;
  while (count > 1) {
    // Rows differ in length, so the estimate leaves a margin and is checked.
    count = Math.floor(count * (room / length) * 0.98) || 1;
    const widgetData = toWidgetData({
      ...table,
      rows: table.rows.slice(0, count),
      truncated: true,
    });
    const json = JSON.stringify({ ...chart, widgetData });
    if (json.length <= room) return json;
    length = json.length;
  }
  return "";
}

/** The JSON of a list of `ScreenChart`, newest turn first, or "" if there is none. */
export function chartsJson(turns: readonly Turn[]): string {
  const charts: string[] = [];
  // Each chart takes a comma or the closing bracket with it.
  let room = MAX_CHARTS_CHARACTERS - "[,".length;
  const list = (): string => (charts.length > 0 ? `[${charts.join(",")}]` : "");
  for (const { runId, widgets } of turns.toReversed()) {
    for (const widget of widgets) {
      const { widgetId, spec, data, basis, facts } = widget;
      if (!spec || !data || !basis) continue;
      const chart = { runId, widgetId, widgetSpec: spec, widgetData: data, basis, facts };
      const whole = wholeCharts.get(widget) ?? JSON.stringify(chart);
      wholeCharts.set(widget, whole);
      const isCut = whole.length > room;
      const json = isCut ? shortenedJson(chart, whole.length, room) : whole;
      if (!json) continue;
      charts.push(json);
      room -= json.length + 1;
      if (isCut || charts.length === MAX_CHARTS) return list();
    }
  }
  return list();
}
