import { z } from "zod";
import { IntentId } from "../schemas/ids.ts";
import { definePayload } from "../schemas/payload.ts";
import { CalendarDate, Name } from "../schemas/values.ts";

const Period = z
  .strictObject({
    from: CalendarDate.describe("The first day."),
    to: CalendarDate.describe("The last day, inclusive."),
  })
  .meta({ id: "Period", description: "A range of calendar dates." });

const Filter = z
  .strictObject({
    field: Name.describe("The field that is filtered."),
    values: z.array(z.union([z.string(), z.number()])).describe("The values that are kept."),
  })
  .meta({ id: "Filter", description: "A restriction that the question names." });

export const payload = definePayload({
  name: "mi.intent",
  description: "How the question was understood, ahead of any query.",
  owner: "agent",
  schema: z.strictObject({
    intent: IntentId.describe("The kind of question."),
    metric: Name.optional().describe("What is measured, such as spend."),
    dimensions: z.array(Name).optional().describe("What the metric is broken down by."),
    period: Period.optional().describe("The dates that the question covers."),
    filters: z.array(Filter).optional().describe("Restrictions, all of which apply."),
    limit: z.int().min(1).optional().describe("How many results were asked for: 5 in “top 5”."),
    confidence: z.number().min(0).max(1).optional().describe("The classifier's confidence."),
  }),
  examples: [
    { intent: "general_question" },
    {
      intent: "data_question",
      metric: "spend",
      dimensions: ["supplier"],
      period: { from: "2026-01-01", to: "2026-03-31" },
      filters: [{ field: "region", values: ["EMEA"] }],
      limit: 5,
      confidence: 0.93,
    },
  ],
});
