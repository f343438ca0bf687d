import { z } from "zod";
import { Count } from "./values.ts";

const Answer = z
  .enum(["answered", "refused", "not_found", "needs_clarification"])
  .meta({ id: "Answer", description: "How a successful run answered." });

export const RunResult = z
  .strictObject({
    answer: Answer.describe("Lets refusals be counted, although they are not errors."),
    withheld: Count.optional().describe("How many figures were masked for lack of data."),
  })
  .meta({ id: "RunResult", description: "The result of RUN_FINISHED." });
