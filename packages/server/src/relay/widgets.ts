import { BLANK_SPEC, type ReadWidget } from "@mi-wire/contract";
import { advanceWidget, hasNewerPhase, type OnIssue, type WidgetState } from "@mi-wire/stream";
import type { Outlet } from "../outlet/outlet.ts";
import { codeOf } from "./allow-list.ts";

/** Passes each widget on as one spec and then one data or error. A bad one fails alone. */
export function createWidgetRelay(outlet: Outlet, onIssue: OnIssue): (value: unknown) => void {
  /** Without their rows, once those have gone out. */
  const widgets = new Map<string, WidgetState>();
  /** Whole frames, so that a newer agent's fields pass. */
  const unsentData = new Map<string, ReadWidget>();
  // An agent may have built a widget's id from a customer's words.
  const report: OnIssue = (issue) =>
    onIssue(issue.kind.startsWith("widget-") ? { kind: issue.kind } : issue);

  function settle({ widgetId, state, spec, code }: WidgetState): void {
    // The user should see that a chart failed, and that takes a frame to fail.
    if (!spec) outlet.widget({ phase: "spec", widgetId, widgetSpec: BLANK_SPEC });
    const data = state === "failed" ? undefined : unsentData.get(widgetId);
    if (outlet.evidence.owed.has(widgetId))
      outlet.widget(data ?? { phase: "error", widgetId, code: codeOf(code) });
    else onIssue({ kind: "widget-repeated" });
    unsentData.delete(widgetId);
    widgets.set(widgetId, { widgetId, state, spec });
  }

  return (value) => {
    if (hasNewerPhase(value)) {
      outlet.send({ type: "CUSTOM", name: "mi.widget", value });
      return;
    }
    const { widget, frame } = advanceWidget(value, (id) => widgets.get(id), report) ?? {};
    if (!widget?.widgetId) return;
    if (frame?.phase === "spec") outlet.widget(frame);
    else if (frame && !widget.spec) onIssue({ kind: "data-before-spec" });
    if (frame?.phase === "data") unsentData.set(widget.widgetId, frame);
    if (widget.state === "loading") widgets.set(widget.widgetId, widget);
    else settle(widget);
  };
}
