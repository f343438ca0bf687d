import type { ScreenApproval, Thread } from "@mi-wire/client";
import { use } from "react";
import { Words } from "./words.ts";

export function ApprovalCard({ approval, thread }: { approval: ScreenApproval; thread: Thread }) {
  const { format, page } = use(Words);
  const { id, state, message, params = {} } = approval;
  const action = format.action(approval.action);
  return (
    <section className="card approval" data-state={state}>
      {action && <h2>{action}</h2>}
      <p>{message}</p>
      <dl>
        {Object.entries(params).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{format.cell(value)}</dd>
          </div>
        ))}
      </dl>
      {state === "open" ? (
        <div className="buttons">
          <button type="button" className="primary" onClick={() => thread.approve(id)}>
            {page.approve}
          </button>
          <button type="button" onClick={() => thread.reject(id)}>
            {page.reject}
          </button>
        </div>
      ) : (
        <p className="decision">{format.approval(approval)}</p>
      )}
    </section>
  );
}
