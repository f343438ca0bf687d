import type { Finding } from "@mi-wire/lint";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../model/words.ts";
import { Scroller } from "./pane.tsx";

const MOST_LISTED = 100;

interface Props {
  findings: Finding[];
  /** Set where a finding's line is there to go to. */
  onPick?(finding: Finding): void;
}

export function Findings({ findings, onPick }: Props): JSX.Element {
  return useMemo(() => {
    if (findings.length === 0) return <p class="sim-clean">✓ The linter finds nothing wrong.</p>;
    return (
      <Scroller label="The linter’s findings" class="sim-findings">
        <ul>
          {findings.slice(0, MOST_LISTED).map((finding, index) => {
            const { rule, severity, message, hint, file, line = 1, count } = finding;
            return (
              <li key={index}>
                <span class="sim-severity" data-severity={severity}>
                  {severity}
                </span>
                <p>
                  <code>{rule}</code> {message} {count && `(${counted(count, "time")}) `}
                  {onPick && <span class="sim-muted">{hint}</span>}
                </p>
                {onPick && (
                  <button type="button" class="sim-link" onClick={() => onPick(finding)}>
                    {file === "request" ? "Request line" : "Line"} {line}
                  </button>
                )}
              </li>
            );
          })}
        </ul>
        {findings.length > MOST_LISTED && (
          <p class="sim-empty">
            The gutter marks {counted(findings.length - MOST_LISTED, "other")}.
          </p>
        )}
      </Scroller>
    );
  }, [findings]);
}
