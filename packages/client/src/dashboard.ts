import type { ReadWidgetData, ReadWidgetSpec } from "@mi-wire/contract";
import type { ScreenWidget } from "./model.ts";

export interface DashboardWidget {
  widgetSpec: ReadWidgetSpec;
  widgetData: ReadWidgetData;
}

/** A chart's spec and data exactly as they came, or nothing while it lacks either. */
export function toDashboardWidget({ spec, data }: ScreenWidget): DashboardWidget | undefined {
  return spec && data && { widgetSpec: spec, widgetData: data };
}
