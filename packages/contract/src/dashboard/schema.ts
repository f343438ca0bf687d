// Stand-ins for the dashboard's shapes. docs/contract.md says how to put the real ones in.
import { z } from "zod";
import { Currency, Name, Scalar, ValueFormat } from "../schemas/values.ts";
import { CHART_TYPES } from "./chart-types.ts";

const ChartType = z
  .enum(CHART_TYPES)
  .meta({ id: "ChartType", description: "How a widget is drawn." });

const ColumnType = z
  .enum(["string", "number", "date", "boolean", "datetime"])
  .meta({ id: "ColumnType", description: "What a column's cells hold, when not null." });

const Column = z
  .strictObject({
    id: Name.describe("The column's key in each row."),
    type: ColumnType.describe(
      "What its cells hold. Ids are strings; a date is YYYY-MM-DD; a datetime is RFC 3339 with an offset.",
    ),
    label: z.string().optional().describe("The column's heading."),
    format: ValueFormat.optional().describe("How its numbers are shown."),
    currency: Currency.optional().describe("The currency of its amounts."),
  })
  .meta({ id: "Column", description: "One column of a widget's rows." });

export const WidgetSpec = z
  .strictObject({
    type: ChartType.describe("How the widget is drawn."),
    title: z.string().optional().describe("The heading. It states no figures."),
    columns: z.array(Column).min(1).describe("The columns that the rows will have."),
    x: Name.optional().describe("The id of the column along the category or time axis."),
    y: z.array(Name).optional().describe("The ids of the number columns that are plotted."),
    series: Name.optional().describe("The id of the column that splits the rows into series."),
  })
  .meta({ id: "WidgetSpec", description: "An empty chart frame. It holds no values." });

const Row = z
  .record(z.string(), Scalar)
  .meta({ id: "Row", description: "Raw cells by column id. Null is a gap, and not zero." });

export const WidgetData = z
  .strictObject({
    rows: z.array(Row).describe("The result. Empty when nothing was found."),
    truncated: z.boolean().optional().describe("True when the query had more rows than these."),
  })
  .meta({ id: "WidgetData", description: "The values that fill a chart frame." });
