import { advanceWidget, type OnIssue } from "@mi-wire/stream";
import type { Draft } from "./draft.ts";

/** Returns what applies each `mi.widget` value to the draft's last turn. */
export function createWidgetFold(draft: Draft, onIssue: OnIssue): (value: unknown) => void {
  const places = new Map(draft.turn.widgets.map(({ widgetId }, at) => [widgetId, at]));

  function placeOf(widgetId: string): number {
    const { widgets } = draft.turn;
    const at = places.get(widgetId) ?? 0;
    // The place may be one in an earlier turn.
    return widgets[at]?.widgetId === widgetId ? at : widgets.length;
  }

  return (value) => {
    const widget = advanceWidget(value, (id) => draft.turn.widgets[placeOf(id)], onIssue)?.widget;
    if (!widget) return;
    const at = placeOf(widget.widgetId);
    places.set(widget.widgetId, at);
    draft.editList("widgets")[at] = widget;
  };
}
