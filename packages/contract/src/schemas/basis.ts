import { z } from "zod";
import { ReasonId, UnitId } from "./ids.ts";
import { Count, Instant, Name } from "./values.ts";

const counted = {
  count: Count.describe("How many. If that is unknown, leave the entry out; never send 0 for it."),
  unit: UnitId.describe("What is counted."),
};

const UnitCount = z
  .strictObject(counted)
  .meta({ id: "UnitCount", description: "A number of things of one kind." });

const Exclusion = z
  .strictObject({ ...counted, reason: ReasonId.describe("Why they were left out.") })
  .meta({ id: "Exclusion", description: "Rows that the figures leave out." });

export const Basis = z
  .strictObject({
    records: UnitCount.optional().describe("The rows that the figures were computed from."),
    entities: z.array(UnitCount).optional().describe("Distinct things among those rows."),
    excluded: z
      .array(Exclusion)
      .optional()
      .describe("Rows left out. They are not in records, and no row is in two entries."),
    asOf: Instant.optional().describe("When the data was last refreshed."),
    queryId: Name.optional().describe("Identifies the query in the analytics service's logs."),
  })
  .meta({
    id: "Basis",
    description: "What a widget's figures rest on, as counts and ids. The frontend words it.",
  });
