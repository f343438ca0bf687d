import {
  type ChartType,
  cellsFit,
  chartTypeOf,
  type ErrorCode,
  isEmptyData,
  type ReadBasis,
  type ReadFact,
  type ReadWidget,
  type ReadWidgetData,
  type ReadWidgetSpec,
} from "@mi-wire/contract";
import { isReadWidget } from "@mi-wire/contract/guards";
import { type OnIssue, readPayload } from "./read-event.ts";

/** A widget, as its frames so far leave it. */
export interface WidgetState {
  widgetId: string;
  state: "loading" | "ready" | "empty" | "failed";
  /** How to draw it: the spec's type, or `table` for a type that this reader does not know. */
  chart?: ChartType;
  spec?: ReadWidgetSpec;
  data?: ReadWidgetData;
  basis?: ReadBasis;
  facts?: ReadFact[];
  /** Why it failed. Absent when its turn ended first. */
  code?: ErrorCode | (string & {});
}

const fieldsOf = (value: unknown): Record<string, unknown> => (value ?? {}) as never;

/** Whether an `mi.widget` value has a phase from a newer contract. */
export function hasNewerPhase(value: unknown): boolean {
  const { phase } = fieldsOf(value);
  return typeof phase === "string" && !["spec", "data", "error"].includes(phase);
}

/** A failed widget keeps its frame, and has no data that could be drawn. */
function failed({ widgetId, spec, chart }: WidgetState, code = "upstream_protocol"): WidgetState {
  return { widgetId, state: "failed", code, ...(spec && { spec, chart }) };
}

/**
 * Applies one `mi.widget` value, and gives nothing if it changes no widget. A bad value fails its
 * own widget alone, and has no `frame`.
 */
export function advanceWidget(
  value: unknown,
  find: (widgetId: string) => WidgetState | undefined,
  onIssue: OnIssue,
): { widget: WidgetState; frame: ReadWidget | undefined } | undefined {
  const frame = readPayload(value, isReadWidget, "mi.widget", onIssue);
  const { widgetId, phase } = fieldsOf(value);
  if (typeof widgetId !== "string" || hasNewerPhase(value)) return undefined;
  let widget: WidgetState = find(widgetId) ?? { widgetId, state: "loading" };
  // An error may take back a chart that was drawn, and nothing else may change one.
  const isSettled = phase === "error" ? widget.state === "failed" : widget.state !== "loading";
  if (isSettled || (phase === "spec" && widget.spec)) {
    onIssue({ kind: "widget-repeated", detail: widgetId });
    return undefined;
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
  return { widget, frame };
}
