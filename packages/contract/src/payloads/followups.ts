import { z } from "zod";
import { definePayload } from "../schemas/payload.ts";

export const payload = definePayload({
  name: "mi.followups",
  description: "Questions that the user might ask next.",
  owner: "agent",
  schema: z.strictObject({
    questions: z
      .array(z.string().min(1))
      .min(1)
      .describe("Best first, in the user's language. Each is shown, and asked, as it stands."),
  }),
  shownFields: ["questions"],
  examples: [{ questions: ["How has that changed since last year?", "Which sites buy the most?"] }],
});
