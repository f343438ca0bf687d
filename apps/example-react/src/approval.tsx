import type { ScreenApproval, Thread } from "@mi-wire/client";
import { use } from "react";
import { keepFocusNearby } from "./keep-focus.ts";
import { Words } from "./words.ts";

export function ApprovalCard({ approval, thread }: { approval: ScreenApproval; thread: Thread }) {
  const { format, page } = use(Words);
  const { id, state, choice, outcome, message, params = {} } = approval;
  const action = format.action(approval.action);
  return (
    <section
      className="card approval"
      aria-label={message}
      data-state={state}
      data-outcome={outcome}
      tabIndex={-1}
    >
      {action && <h2>{action}</h2>}
      <p>{message}</p>
      <dl>
        {Object.entries(params).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{format.cell(value)}</dd>
          </div>
        ))}
        {choice && (
          <div className="choice">
            <dt>{page.choice}</dt>
            <dd>{choice === "approved" ? page.approve : page.reject}</dd>
          </div>
        )}
      </dl>
      {/* Always in the page, as a screen reader announces only changes to a region that it knows. */}
      <p className="decision" role="status">
        {format.approval(approval)}
      </p>
      {state === "open" && (
        <div className="buttons" ref={keepFocusNearby}>
          <button type="button" className="primary" onClick={() => thread.approve(id)}>
            {page.approve}
          </button>
          <button type="button" onClick={() => thread.reject(id)}>
            {page.reject}
          </button>
        </div>
      )}
    </section>
  );
}
