import { AG_UI_VERSION } from "@mi-wire/contract";
import { describeScenario } from "@mi-wire/scenarios";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { explain } from "../model/explain.ts";
import { filesOf } from "../model/files.ts";
import type { Lane } from "../model/lane.ts";
import { finalScreen } from "../model/run.ts";
import { DECIDING_MS } from "../model/scenario.ts";
import { TODAY } from "../model/today.ts";
import { seconds } from "../model/words.ts";
import type { Decide } from "./approval.tsx";
import { download } from "./download.ts";
import { Findings } from "./findings.tsx";
import { FramesPane } from "./frames-pane.tsx";
import { LaneCard } from "./lane-card.tsx";
import { RequestPane } from "./request-pane.tsx";
import { ScreenPane } from "./screen-pane.tsx";
import { Timeline } from "./timeline.tsx";
import { useAsync } from "./use-async.ts";
import { useClock } from "./use-clock.ts";
import type { Controls } from "./use-setup.ts";

const DOWNLOADS = [
  { label: "Request", file: "request", extension: "request.json" },
  { label: "SSE", file: "sse", extension: "sse" },
  { label: "Timed capture", file: "timed", extension: "jsonl" },
] as const;

interface Props {
  controls: Controls;
  today: Lane;
  proposed: Lane;
}

export function LanesView({ controls, today, proposed }: Props): JSX.Element {
  const { setup, update } = controls;
  const { files, interruptAt } = useMemo(() => {
    const files = filesOf(proposed);
    const last = proposed.runs.at(-1);
    const isWaiting = last && finalScreen(last).turns.at(-1)?.status === "awaiting_approval";
    return { files, interruptAt: isWaiting ? last.endsAt : undefined };
  }, [proposed]);
  // The linter is large, and playback need not wait for it.
  const findings = useAsync(async () => {
    const { findingsInLane } = await import("../model/draft.ts");
    return findingsInLane(proposed);
  }, [proposed]);
  const clock = useClock(controls, Math.max(today.endsAt, proposed.endsAt), {
    stopsAt: interruptAt,
  });
  const { time } = clock;

  // On a short screen the clock would otherwise seem to have stopped for no reason.
  const isAtInterrupt = time === interruptAt;
  useEffect(() => {
    if (isAtInterrupt)
      document.querySelector(".sim-approval")?.scrollIntoView({ block: "nearest" });
  }, [isAtInterrupt]);

  const decide: Decide = (choice) => {
    update(choice);
    clock.play((proposed.runs[0]?.endsAt ?? 0) + DECIDING_MS);
  };
  const isSameQuestion = describeScenario(setup.scenario).question === TODAY.request.question;
  const todaysSummary = [
    `The user waits ${seconds(today.endsAt)}, and then gets everything at once.`,
    isSameQuestion
      ? "No scenario or slider changes this lane."
      : "This lane never changes, so it keeps its own question.",
  ].join(" ");

  return (
    <>
      <Timeline lanes={[today, proposed]} clock={clock} controls={controls} />
      <div class="sim-lanes">
        <LaneCard name={today.name} tag="DataCopilot passthrough" summary={todaysSummary}>
          <ScreenPane lane={today} time={time} language={setup.language} />
          <RequestPane lane={today} time={time} />
          <FramesPane lane={today} time={time}>
            <div class="sim-never">
              <p>Documented, and never seen to arrive:</p>
              <ul>
                {TODAY.neverSent.map((name) => (
                  <li key={name}>
                    <code>{name}</code>
                  </li>
                ))}
              </ul>
            </div>
          </FramesPane>
          <footer>
            <p class="sim-muted">
              There is no capture of today’s wire, so the request and the names that start with{" "}
              <code>stand_in_</code> are made up.
            </p>
          </footer>
        </LaneCard>
        <LaneCard
          name={proposed.name}
          tag={`Proposed, on ${AG_UI_VERSION}`}
          summary={explain(proposed, setup)}
        >
          <ScreenPane
            lane={proposed}
            time={time}
            language={setup.language}
            announces
            decide={decide}
          />
          <RequestPane lane={proposed} time={time} />
          <FramesPane lane={proposed} time={time} />
          <footer>
            {findings && <Findings findings={findings} />}
            <div class="sim-downloads">
              <span class="sim-muted">Download</span>
              {DOWNLOADS.map(({ label, file, extension }) => (
                <button
                  key={file}
                  type="button"
                  class="sim-button"
                  aria-label={`Download ${label}`}
                  onClick={() => download(`${setup.scenario}.${extension}`, files[file])}
                >
                  {label}
                </button>
              ))}
            </div>
          </footer>
        </LaneCard>
      </div>
    </>
  );
}
