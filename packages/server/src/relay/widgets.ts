import {
  BLANK_SPEC,
  cellsFit,
  isRecord,
  type ReadWidget,
  type ReadWidgetSpec,
} from "@mi-wire/contract";
import { isReadWidget } from "@mi-wire/contract/guards";
import { type OnIssue, readPayload } from "@mi-wire/stream";
import type { Outlet } from "../outlet/outlet.ts";
import { codeOf } from "./allow-list.ts";

/** Passes each widget on as one spec and then one data or error. A bad one fails alone. */
export function createWidgetRelay(outlet: Outlet, onIssue: OnIssue): (value: unknown) => void {
  const specs = new Map<string, ReadWidgetSpec>();
  const ahead = new Map<string, ReadWidget>();

  function resolve(frame: ReadWidget): void {
    const { widgetId } = frame;
    const spec = specs.get(widgetId);
    if (!spec) {
      onIssue({ kind: "data-before-spec" });
      ahead.set(widgetId, frame);
    } else if (!outlet.evidence.owed.has(widgetId)) onIssue({ kind: "widget-repeated" });
    else if (frame.phase === "data" && !cellsFit(spec, frame.widgetData)) {
      onIssue({ kind: "widget-mismatch" });
      resolve(failed(widgetId));
    } else outlet.widget(frame);
  }

  function open(widgetId: string, widgetSpec: ReadWidgetSpec, frame: ReadWidget): void {
    specs.set(widgetId, widgetSpec);
    outlet.widget(frame);
    const early = ahead.get(widgetId);
    if (early) resolve(early);
  }

  return (value) => {
    const { widgetId, phase } = isRecord(value) ? value : ({} as Record<string, unknown>);
    if (typeof phase === "string" && !["spec", "data", "error"].includes(phase)) {
      outlet.send({ type: "CUSTOM", name: "mi.widget", value });
      return;
    }
    const frame = readPayload(value, isReadWidget, "mi.widget", onIssue);
    if (typeof widgetId !== "string" || !widgetId) return;
    if (phase !== "spec")
      resolve(
        frame?.phase === "error"
          ? { phase: "error", widgetId, code: codeOf(frame.code) }
          : (frame ?? failed(widgetId)),
      );
    else if (specs.has(widgetId)) onIssue({ kind: "widget-repeated" });
    else if (frame?.phase === "spec") open(widgetId, frame.widgetSpec, frame);
    else {
      // The user should see that a chart failed, and that takes a frame to fail.
      ahead.set(widgetId, failed(widgetId));
      open(widgetId, BLANK_SPEC, { phase: "spec", widgetId, widgetSpec: BLANK_SPEC });
    }
  };
}

const failed = (widgetId: string): ReadWidget => ({
  phase: "error",
  widgetId,
  code: "upstream_protocol",
});
