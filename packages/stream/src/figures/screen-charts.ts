import {
  CHARTS_KEY,
  cellsFit,
  isRecord,
  MAX_CHARTS,
  readTable,
  type ScreenChart,
} from "@mi-wire/contract";
import { isReadWidget } from "@mi-wire/contract/guards";

function readChart(value: unknown): ScreenChart | undefined {
  if (!isRecord(value) || typeof value.runId !== "string") return undefined;
  const { runId, widgetId, basis, facts } = value;
  const spec: unknown = { phase: "spec", widgetId, widgetSpec: value.widgetSpec };
  const data: unknown = { phase: "data", widgetId, widgetData: value.widgetData, basis, facts };
  if (!isReadWidget(spec) || spec.phase !== "spec") return undefined;
  if (!isReadWidget(data) || data.phase !== "data") return undefined;
  const table = readTable(spec.widgetSpec, data.widgetData);
  if (!table || !cellsFit(table)) return undefined;
  return {
    runId,
    widgetId: data.widgetId,
    widgetSpec: spec.widgetSpec,
    widgetData: data.widgetData,
    basis: data.basis,
    ...(data.facts && { facts: data.facts }),
  };
}

/** The charts that a request lists. One that no client could have drawn is left out. */
export function chartsOnScreen(forwardedProps: unknown): ScreenChart[] {
  const listed = isRecord(forwardedProps) ? forwardedProps[CHARTS_KEY] : undefined;
  if (!Array.isArray(listed)) return [];
  return listed.slice(0, MAX_CHARTS).flatMap((chart) => readChart(chart) ?? []);
}
