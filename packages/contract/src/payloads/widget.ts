import { z } from "zod";
import { WidgetData, WidgetSpec } from "../dashboard/schema.ts";
import { Basis } from "../schemas/basis.ts";
import { Fact } from "../schemas/fact.ts";
import { ErrorCode } from "../schemas/ids.ts";
import { definePayload } from "../schemas/payload.ts";
import { Name } from "../schemas/values.ts";
import { toWidgetData, toWidgetSpec } from "../table/convert.ts";
import type { Table } from "../table/types.ts";

const widgetId = Name.describe("Ties a widget's frames together. Unique within the run.");

const WidgetSpecFrame = z
  .strictObject({
    phase: z.literal("spec").describe("The empty chart frame."),
    widgetId,
    widgetSpec: WidgetSpec.describe("The frame, in the dashboard's shape."),
  })
  .meta({ id: "WidgetSpecFrame", description: "Opens a widget, ahead of its query." });

const WidgetDataFrame = z
  .strictObject({
    phase: z.literal("data").describe("The query's result."),
    widgetId,
    widgetData: WidgetData.describe("The values, in the dashboard's shape."),
    basis: Basis.describe("What the values rest on."),
    facts: z.array(Fact).optional().describe("Derived figures that the text may cite."),
  })
  .meta({ id: "WidgetDataFrame", description: "Fills a widget." });

const WidgetErrorFrame = z
  .strictObject({
    phase: z.literal("error").describe("This widget failed, and the run goes on."),
    widgetId,
    code: ErrorCode.describe("Why it failed."),
  })
  .meta({ id: "WidgetErrorFrame", description: "Fails one widget." });

const EXAMPLE: Table = {
  type: "bar",
  title: "Spend by site",
  columns: [
    { id: "site", type: "string" },
    { id: "spend", type: "number", format: "currency", currency: "EUR" },
  ],
  x: "site",
  y: ["spend"],
  rows: [{ site: "Lyon", spend: 1200.5 }],
};

export const payload = definePayload({
  name: "mi.widget",
  description: "A chart: its spec, and later exactly one data or error.",
  owner: "analytics",
  schema: z.discriminatedUnion("phase", [WidgetSpecFrame, WidgetDataFrame, WidgetErrorFrame]),
  examples: [
    { phase: "error", widgetId: "w1", code: "query_failed" },
    { phase: "spec", widgetId: "w2", widgetSpec: toWidgetSpec(EXAMPLE) },
    {
      phase: "data",
      widgetId: "w2",
      widgetData: toWidgetData(EXAMPLE),
      basis: { records: { count: 12, unit: "invoice" } },
    },
  ],
});
