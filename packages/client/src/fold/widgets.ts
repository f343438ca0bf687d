import { cellsFit, chartTypeOf, isEmptyData } from "@mi-wire/contract";
import { isReadWidget } from "@mi-wire/contract/guards";
import { type OnIssue, readPayload } from "@mi-wire/stream";
import type { ScreenWidget } from "../model.ts";

// A frame with no phase is a bad one.
const PHASES: unknown[] = ["spec", "data", "error", undefined];

/** A failed widget keeps its frame, and has no data that could be drawn. */
function failed({ widgetId, spec, chart }: ScreenWidget, code = "upstream_protocol"): ScreenWidget {
  return { widgetId, state: "failed", code, ...(spec && { spec, chart }) };
}

/** Applies one `mi.widget` value. A bad one fails its own widget, and nothing else. */
export function foldWidget(
  widgets: ScreenWidget[],
  value: unknown,
  onIssue: OnIssue,
): ScreenWidget[] {
  const frame = readPayload(value, isReadWidget, "mi.widget", onIssue);
  const { widgetId, phase } = (value ?? {}) as Record<string, unknown>;
  // A phase from a newer contract changes nothing.
  if (typeof widgetId !== "string" || !PHASES.includes(phase)) return widgets;
  const index = widgets.findLastIndex((known) => known.widgetId === widgetId);
  let widget: ScreenWidget = widgets[index] ?? { widgetId, state: "loading" };
  // An error may take back a chart that was drawn, and nothing else may change one.
  const isSettled = phase === "error" ? widget.state === "failed" : widget.state !== "loading";
  if (isSettled || (phase === "spec" && widget.spec)) {
    onIssue({ kind: "widget-repeated", detail: widgetId });
    return widgets;
  }
  if (frame?.phase === "spec") {
    widget = { ...widget, spec: frame.widgetSpec, chart: chartTypeOf(frame.widgetSpec) };
    if (widget.chart !== frame.widgetSpec.type)
      onIssue({ kind: "unknown-id", detail: frame.widgetSpec.type });
  } else if (frame?.phase === "data") {
    const { widgetData: data, basis, facts } = frame;
    widget = { ...widget, data, basis, ...(facts && { facts }) };
  } else widget = failed(widget, frame?.code);

  // Data that came ahead of its spec waits for it.
  const { spec, data } = widget;
  if (spec && data) {
    if (cellsFit(spec, data)) widget.state = isEmptyData(data) ? "empty" : "ready";
    else {
      onIssue({ kind: "widget-mismatch", detail: widgetId });
      widget = failed(widget);
    }
  }
  return index < 0 ? [...widgets, widget] : widgets.with(index, widget);
}
