import { z } from "zod";
import { Fact } from "../schemas/fact.ts";
import { definePayload } from "../schemas/payload.ts";

export const payload = definePayload({
  name: "mi.facts",
  description: "Values that the text may cite, and that belong to no chart.",
  owner: "analytics",
  schema: z.strictObject({
    facts: z.array(Fact).min(1).describe("They count as the run's data."),
  }),
  examples: [{ facts: [{ id: "open_orders", value: 342, format: "count" }] }],
});
