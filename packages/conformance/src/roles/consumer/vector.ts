import { z } from "zod";
import { JsonObject, vectorFields, Wire } from "../../vector.ts";

export const Decision = z.strictObject({
  id: z.string().describe("The interrupt's id."),
  approved: z.boolean().describe("False is a rejection."),
  comment: z.string().optional().describe("What the user typed beside it."),
});

export const StreamEnd = z
  .enum(["close", "break", "stop", "open"])
  .describe(
    "After the last chunk the body closes (the default), the connection breaks, the user presses Stop, or the screen is read while the body stays open.",
  );

const Reply = z.strictObject({
  status: z.int().min(200).max(599).optional().describe("The HTTP status. The default is 200."),
  contentType: z.string().optional().describe("The default is text/event-stream."),
  body: Wire,
  chunkBytes: z
    .int()
    .positive()
    .optional()
    .describe("The size of each chunk. By default each item of the body is one chunk."),
  resumable: z.literal(true).optional().describe("It has the header mi-run: resumable."),
  end: StreamEnd.optional(),
});
export type VectorReply = z.infer<typeof Reply>;

export const StopAnswer = z
  .enum(["stopped", "ended", "unavailable", "none"])
  .describe(
    "Stop gets a 204 (the default), a 204 with mi-run: ended, a 503, or no answer before the screen is read.",
  );

const Turn = z.strictObject({
  decisions: z
    .array(Decision)
    .min(1)
    .optional()
    .describe("The user starts this turn by deciding approvals, in order, and not by asking."),
  retry: z.literal(true).optional().describe("The user starts this turn by pressing Retry."),
  offline: z.literal(true).optional().describe("No request of this turn gets a response."),
  ...Reply.shape,
  resends: z
    .array(Reply)
    .optional()
    .describe("The responses to the requests to run that the client must then make by itself."),
  stopAnswer: StopAnswer.optional(),
  attaches: z.array(Reply).optional().describe("The responses to its attach requests, in order."),
  reload: z.literal(true).optional().describe("The page is reloaded after this turn."),
});
export type VectorTurn = z.infer<typeof Turn>;

export const ConsumerVector = z.strictObject({
  ...vectorFields("consumer"),
  turns: z.array(Turn).min(1).describe("What the user does, and the response to it."),
  expect: z
    .strictObject({
      screen: JsonObject.describe("The screen model at the end, on the fields that it names."),
      canRetry: z.boolean().optional().describe("Whether the client offers Retry at the end."),
      requests: z
        .array(JsonObject)
        .optional()
        .describe("The body of every request to run, on the fields that it names."),
      followUps: z
        .union([z.array(JsonObject), z.literal("any")])
        .optional()
        .describe(
          "The headers of every attach and stop request, or any if the client may choose. The default is none.",
        ),
    })
    .describe("What must result."),
});
export type ConsumerVector = z.infer<typeof ConsumerVector>;
