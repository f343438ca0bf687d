import { blankSpec } from "@mi-wire/contract";
import type { OnIssue, RunModel, WidgetState, WidgetUpdate } from "@mi-wire/stream";
import type { Outlet } from "../outlet/outlet.ts";
import { shownErrorCode } from "./allow-list.ts";

function sendFailure(outlet: Outlet, { widgetId, spec, code }: WidgetState): void {
  // The user should see that a chart failed, and an error may only follow a spec.
  if (!spec) outlet.sendWidget({ phase: "spec", widgetId, widgetSpec: blankSpec() });
  outlet.sendWidget({ phase: "error", widgetId, code: shownErrorCode(code) });
}

/** Sends the frames that bring the browser's widget to the state that it has in the agent's run. */
export function relayWidget(
  { widgetId, value, widget }: WidgetUpdate,
  run: RunModel,
  outlet: Outlet,
  onIssue: OnIssue,
): void {
  if (!widget) return;
  // Whole frames go out, so that a newer agent's fields pass.
  if (value?.phase === "spec") {
    // A spec that the adapter refused is not kept, and a blank one goes out in its place.
    if (widget.spec) outlet.sendWidget(value);
  } else if (value && !widget.spec) onIssue({ kind: "data-before-spec" });
  if (widget.state === "failed") {
    // An error after the data breaks rule 2, but the user must not go on trusting that chart.
    if (widget.spec && !outlet.pendingWidgetIds.has(widgetId)) onIssue({ kind: "widget-repeated" });
    sendFailure(outlet, widget);
  } else if (widget.state !== "loading") {
    const data = run.widgets.records.get(widgetId)?.resultFrame?.value;
    if (data) outlet.sendWidget(data);
  }
}

/** Call it when the agent's stream is over, for data whose spec never came. */
export function failWidgetsWithoutSpec(run: RunModel, outlet: Outlet): void {
  for (const widget of run.widgets.all)
    if (widget.state === "loading" && !widget.spec) sendFailure(outlet, widget);
}
