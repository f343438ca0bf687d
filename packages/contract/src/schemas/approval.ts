import { z } from "zod";
import { ActionId } from "./ids.ts";
import { Instant, Name, Scalar } from "./values.ts";

const ApprovalAction = z
  .strictObject({
    action: ActionId.describe("What will be done."),
    params: z.record(z.string(), Scalar).describe("What it will be done with."),
  })
  .meta({ id: "ApprovalAction", description: "The action that waits for consent." });

// AG-UI leaves metadata open, so other vendors' keys may stand beside ours.
const ApprovalMetadata = z
  .looseObject({ "mi.approval": ApprovalAction.describe("What the user is asked to approve.") })
  .meta({ id: "ApprovalMetadata", description: "An approval's metadata." });

export const Approval = z
  .strictObject({
    id: Name.describe("Unique within the run. The resume entry repeats it."),
    reason: z.literal("confirmation").describe("Marks the interrupt as an approval."),
    message: Name.describe("The question that the user is asked."),
    expiresAt: Instant.optional().describe("After this it can only be cancelled."),
    responseSchema: z.record(z.string(), z.unknown()).describe("The decision's JSON Schema."),
    metadata: ApprovalMetadata.describe("Holds the action under mi.approval."),
    toolCallId: z.string().optional().describe("The tool call that waits, if there is one."),
    subagentRunId: z.string().optional().describe("The subagent that asks, if it is one."),
  })
  .meta({ id: "Approval", description: "An interrupt that asks the user for consent." });

export const Decision = z
  .strictObject({
    approved: z.boolean().describe("False is a rejection."),
    comment: z.string().optional().describe("What the user added."),
  })
  .meta({ id: "Decision", description: "The payload of a resume entry that answers an approval." });

const RecordedState = z
  .enum(["open", "approved", "rejected", "cancelled", "unknown"])
  .meta({ id: "RecordedState", description: "An approval's state in the BFF's record." });

export const ApprovalRecord = z
  .strictObject({
    id: Name.describe("The interrupt's id, as the browser got it."),
    state: RecordedState.describe("It is unknown when the record is gone or cannot be trusted."),
    comment: z.string().optional().describe("What the user added to the decision."),
    outcome: z
      .literal("unknown")
      .optional()
      .describe("The approval's run has not finished, so the action may or may not be done."),
  })
  .meta({ id: "ApprovalRecord", description: "What the BFF has recorded about one approval." });
