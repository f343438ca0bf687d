import {
  type ReadTable,
  type ReadWidgetData,
  type ReadWidgetSpec,
  readTable,
} from "@mi-wire/contract";
import type { ScreenWidget } from "./model.ts";

export interface DashboardWidget {
  widgetSpec: ReadWidgetSpec;
  widgetData: ReadWidgetData;
}

/** A chart as a table, which has no rows until its data has come. Undefined while it has no spec. */
export function tableOf({ spec, data }: ScreenWidget): ReadTable | undefined {
  return spec && readTable(spec, data);
}

/** A chart's spec and data exactly as they came, or nothing while it lacks either. */
export function toDashboardWidget({ spec, data }: ScreenWidget): DashboardWidget | undefined {
  return spec && data && { widgetSpec: spec, widgetData: data };
}
