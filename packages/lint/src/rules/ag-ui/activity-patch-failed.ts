import { isRecord } from "@mi-wire/contract";
import { PatchedDocument } from "@mi-wire/stream";
import { inThread, Recent } from "../../engine/recent.ts";
import { defineRule } from "../../rule.ts";
import { run } from "../../samples.ts";
import { quote } from "../../wording.ts";

const activity = { messageId: "a1", activityType: "search" };
const delta = {
  type: "ACTIVITY_DELTA",
  ...activity,
  patch: [{ op: "add", path: "/found", value: 3 }],
};

export default defineRule({
  id: "ag-ui/activity-patch-failed",
  severity: "error",
  summary: "An ACTIVITY_DELTA has no activity to patch, or does not apply.",
  why: "Clients skip it, so the activity stays as it was. Its content must stay an object.",
  hint: "Send ACTIVITY_SNAPSHOT with the same messageId first, and patch that content.",
  examples: () => ({
    bad: run(delta),
    good: run({ type: "ACTIVITY_SNAPSHOT", ...activity, content: {} }, delta),
  }),
  create(report, context) {
    // A later run may patch an activity, so these outlive the run's model.
    const activities = new Recent<PatchedDocument | "stale">();
    const keyOf = (id: string): string => inThread(context.run.threadId, id);
    return {
      ACTIVITY_SNAPSHOT({ messageId, content, replace = true }) {
        if (replace || !activities.get(keyOf(messageId)))
          activities.set(keyOf(messageId), new PatchedDocument(content));
      },
      MESSAGES_SNAPSHOT({ messages }) {
        for (const { id, role, content } of messages)
          if (role === "activity") activities.set(keyOf(id), new PatchedDocument(content));
      },
      ACTIVITY_DELTA({ messageId, patch }) {
        if (context.mayHaveLost("ACTIVITY_SNAPSHOT") || context.mayHaveLost("ACTIVITY_DELTA"))
          return;
        const document = activities.get(keyOf(messageId));
        if (document === "stale") return;
        const error = document?.apply(patch);
        if (error) activities.set(keyOf(messageId), "stale");
        const name = `the activity ${quote(messageId)}`;
        if (!document)
          report({
            message: `No ACTIVITY_SNAPSHOT has created ${name}.`,
            path: ["messageId"],
            cause: messageId,
          });
        else if (error)
          report({
            message: `The patch does not apply to ${name}: ${error.message}.`,
            path: ["patch", error.index],
          });
        else if (!isRecord(document.value))
          report({
            message: `The patch leaves ${name} with content that is no object.`,
            path: ["patch"],
            cause: messageId,
          });
      },
    };
  },
});
