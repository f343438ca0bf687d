import type { Finding } from "@mi-wire/lint";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Draft } from "../model/draft.ts";
import { counted } from "../model/words.ts";
import { download } from "../ui/download.ts";
import { Findings } from "../ui/findings.tsx";
import { FramesPane } from "../ui/frames-pane.tsx";
import { Pane } from "../ui/pane.tsx";
import { ScenarioChoice } from "../ui/scenario-panel.tsx";
import { ScreenPane } from "../ui/screen-pane.tsx";
import { Timeline } from "../ui/timeline.tsx";
import { useClock } from "../ui/use-clock.ts";
import type { Controls } from "../ui/use-setup.ts";
import { CodeEditor } from "./code-editor.tsx";
import { useAnalysis } from "./use-analysis.ts";
import { vectorFile } from "./vector.ts";
import "../styles/editor.css";

const MAX_FILE_MIB = 32;
const NONE: Finding[] = [];

export interface EditorProps {
  controls: Controls;
  draft: Draft;
  /** The chosen scenario, which the draft is until it is edited. */
  sample: Draft;
  onEdit(change: Partial<Draft>): void;
  onReset(): void;
}

export function EditorView({ controls, draft, sample, onEdit, onReset }: EditorProps): JSX.Element {
  const checked = useAnalysis(draft);
  const analysis = checked?.analysis;
  const current = checked?.draft === draft ? analysis : undefined;
  const [goTo, setGoTo] = useState<{ finding: Finding } | undefined>(undefined);
  const [problem, setProblem] = useState("");
  const clock = useClock(controls, analysis?.lane.endsAt ?? 0, { restsAtEnd: true });
  const byFile = useMemo(
    () => current && Object.groupBy(current.findings, ({ file }) => file),
    [current],
  );

  const picker = useMemo(
    () => <ScenarioChoice controls={controls} onChosen={onReset} />,
    [controls.setup.scenario],
  );

  function edit(part: keyof Draft, text: string): void {
    // The scenario's request would not match a capture of another run.
    const isOtherRun =
      draft.request === sample.request &&
      !text.includes(JSON.stringify(JSON.parse(sample.request).runId));
    onEdit({ ...(isOtherRun && { request: "" }), [part]: text });
  }

  async function open(part: keyof Draft, file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      if (file.size > MAX_FILE_MIB * 2 ** 20) {
        throw new Error(`It is over ${MAX_FILE_MIB} MiB. Check it with mi-wire lint.`);
      }
      const text = await file.text();
      edit(part, text);
      setProblem("");
    } catch (error) {
      setProblem(`${file.name} was not opened. ${(error as Error).message}`);
    }
  }

  const editor = (part: keyof Draft, label: string, hint: string): JSX.Element => (
    <CodeEditor
      label={label}
      hint={hint}
      text={draft[part]}
      findings={byFile && (byFile[part] ?? NONE)}
      goTo={goTo?.finding.file === part ? goTo : undefined}
      onText={(text) => edit(part, text)}
      onFile={(file) => open(part, file)}
    />
  );

  function exportVector(event: SubmitEvent): void {
    event.preventDefault();
    if (!current) return;
    const title = new FormData(event.currentTarget as HTMLFormElement).get("title") as string;
    const { name, text } = vectorFile(draft, current.findings, title);
    download(name, text);
  }

  const failure = problem || (checked?.failure && `The text was not checked. ${checked.failure}`);
  return (
    <>
      <div class="sim-card sim-toolbar">
        {picker}
        <label class="sim-button">
          Open a capture
          <input
            type="file"
            class="sr-only"
            onChange={async ({ currentTarget: input }) => {
              await open("capture", input.files?.[0]);
              input.value = "";
            }}
          />
        </label>
        <button type="button" class="sim-button" onClick={onReset}>
          Reset
        </button>
        <button
          type="button"
          class="sim-button"
          onClick={() => onEdit({ capture: "", request: "" })}
        >
          Clear
        </button>
        <p class="sim-muted">What you put here stays in this tab, and is not in the link.</p>
        <form onSubmit={exportVector}>
          <input
            name="title"
            aria-label="What the vector tests"
            placeholder="What the vector tests"
          />
          <button type="submit" class="sim-button sim-primary" disabled={!current}>
            Export as vector
          </button>
        </form>
      </div>
      {failure && (
        <p class="sim-notice" role="alert">
          {failure}
        </p>
      )}
      <div class="sim-editor" aria-busy={checked?.draft !== draft}>
        <section class="sim-card sim-sources" aria-label="Sources">
          <Pane
            title="Capture"
            note="SSE, curl -i, JSON Lines, HAR or a timed capture"
            name="capture"
          >
            {editor("capture", "Capture", "Paste frames, or drop a file here.")}
          </Pane>
          <Pane title="Request" note="Optional" name="request">
            {editor("request", "Request", "Paste the RunAgentInput that these frames answer.")}
          </Pane>
          <Pane
            title="Findings"
            note={analysis && counted(analysis.findings.length, "finding")}
            name="findings"
          >
            {analysis && (
              <Findings findings={analysis.findings} onPick={(finding) => setGoTo({ finding })} />
            )}
          </Pane>
        </section>
        {analysis && (
          <section class="sim-card sim-result" aria-label="Result">
            <ScreenPane
              lane={analysis.lane}
              time={analysis.isTimed ? clock.time : 0}
              language={controls.setup.language}
              announces={clock.isPlaying}
            />
            <FramesPane lane={analysis.lane} time={analysis.isTimed ? clock.time : undefined} />
          </section>
        )}
      </div>
      {analysis?.isTimed && (
        <Timeline
          lanes={[analysis.lane]}
          clock={clock}
          controls={controls}
          source="the capture’s times"
        />
      )}
    </>
  );
}
