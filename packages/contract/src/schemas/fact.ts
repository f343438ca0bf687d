import { z } from "zod";
import { Currency, Name, ValueFormat } from "./values.ts";

export const Fact = z
  .strictObject({
    id: Name.describe("Names the figure, such as leader_share."),
    value: z.number().describe("The raw value."),
    format: ValueFormat.optional().describe("How it is shown."),
    currency: Currency.optional().describe("Its currency, if it is an amount."),
  })
  .meta({ id: "Fact", description: "A total, share or difference that the text may cite." });
