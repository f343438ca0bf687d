import { z } from "zod";
import { definePayload } from "../schemas/payload.ts";
import { Count, Name } from "../schemas/values.ts";

const Verdict = z
  .enum(["backed", "conflict", "unverified"])
  .meta({ id: "FigureVerdict", description: "What the check found for a figure." });

const SourceKind = z
  .enum(["cell", "derived", "fact", "basis", "params", "user", "intent", "spec", "tool"])
  .meta({ id: "SourceKind", description: "Where a value comes from." });

const Formula = z
  .enum(["total", "mean", "min", "max", "count", "sum", "share", "difference", "ratio", "change"])
  .meta({ id: "Formula", description: "How a value is worked out from a column or from cells." });

const row = Count.describe("The row's index, from 0.");
const column = z.string().describe("The column's id.");

const Cell = z.strictObject({ row, column }).meta({ id: "FigureCell", description: "One cell." });

const Source = z
  .strictObject({
    kind: SourceKind.describe("A tool result's source has no other field."),
    widgetId: Name.optional().describe("The chart, if the value comes from one."),
    runId: z.string().optional().describe("The chart's run, if that is an earlier one."),
    row: row.optional(),
    column: column.optional(),
    value: z.number().optional().describe("The raw value, of the cell or as worked out."),
    formula: Formula.optional().describe("How a derived value is worked out."),
    cells: z
      .array(Cell)
      .optional()
      .describe("Its operands in order, unless it takes a whole column."),
    factId: Name.optional().describe("The fact's id, or the name of the approval's param."),
  })
  .meta({ id: "FigureSource", description: "The value that a figure was checked against." });

const Figure = z
  .strictObject({
    start: Count.describe("Its offset in the text as it was sent, in UTF-16 code units."),
    end: Count.describe("The offset just past it."),
    verdict: Verdict.describe(
      "A conflict names a row or date for which the data has another value.",
    ),
    masked: z
      .boolean()
      .optional()
      .describe("Its characters were replaced, and the span is the mask's."),
    source: Source.optional().describe("What backs it, or what contradicts it."),
    foundIn: Source.optional().describe("In a conflict, the cell that does hold the figure."),
  })
  .meta({ id: "Figure", description: "One figure in the text, and its verdict." });

export const payload = definePayload({
  name: "mi.figures",
  description: "Verdicts on figures in text that has been sent. Only the BFF's own count.",
  owner: "bff",
  schema: z.strictObject({
    messageId: z.string().optional().describe("The text message that holds the figures."),
    approval: Count.optional().describe("Or else the index of the interrupt whose message does."),
    figures: z.array(Figure).min(1).describe("Each replaces an earlier one with the same start."),
  }),
  examples: [
    {
      messageId: "m1",
      figures: [
        {
          start: 11,
          end: 17,
          verdict: "backed",
          source: { kind: "cell", widgetId: "w1", row: 0, column: "spend", value: 1200.5 },
        },
        { start: 22, end: 25, verdict: "unverified" },
      ],
    },
  ],
});
