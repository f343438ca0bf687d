import type { ScreenApproval } from "@mi-wire/client";
import type { JSX } from "preact";
import { COMMENT_LENGTH, type Setup } from "../model/setup.ts";
import { MarkedText, type Marks } from "./marked-text.tsx";

export type Decide = (choice: Pick<Setup, "decision" | "comment">) => void;

interface Props {
  approval: ScreenApproval;
  marks: Marks;
  /** Absent where no agent is there to take a decision. */
  decide: Decide | undefined;
}

export function ApprovalCard({ approval, marks, decide }: Props): JSX.Element {
  const { state, action, message = "", figures, comment } = approval;
  const { wording } = marks;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const fields = new FormData(form, event.submitter);
    // The buttons are about to go, and would take the focus with them.
    form.closest<HTMLElement>(".sim-screen")?.focus();
    decide?.({
      decision: fields.get("decision") as Setup["decision"],
      comment: (fields.get("comment") as string) || undefined,
    });
  }

  return (
    <div class="sim-approval" data-state={state}>
      <strong lang={wording.labels.language}>{wording.format.action(action)}</strong>
      <p>
        <MarkedText text={message} figures={figures} marks={marks} />
      </p>
      {state === "open" && decide ? (
        <form onSubmit={submit}>
          <input
            name="comment"
            aria-label="Comment"
            placeholder="Comment (optional)"
            maxLength={COMMENT_LENGTH}
            // Enter would press the first button, and consent must not come from a slip.
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          />
          <button type="submit" name="decision" value="approve" class="sim-button sim-primary">
            Approve
          </button>
          <button type="submit" name="decision" value="reject" class="sim-button">
            Reject
          </button>
        </form>
      ) : (
        <p class="sim-decision" aria-live="polite">
          {state === "open" ? (
            "Waiting for a decision"
          ) : (
            <span lang={wording.labels.language}>{wording.format.approval(approval)}</span>
          )}
          {comment && ` “${comment}”`}
        </p>
      )}
    </div>
  );
}
