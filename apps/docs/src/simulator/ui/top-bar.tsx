import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Setup, VIEWS } from "../model/setup.ts";
import { LANGUAGES, WORDINGS } from "../model/wordings.ts";
import { moveFocus } from "./arrow-keys.ts";
import { Choice } from "./choice.tsx";
import { type Controls, linkTo } from "./use-setup.ts";

const TITLES: Record<Setup["view"], string> = {
  lanes: "Today and AG-UI",
  emitters: "Who emits",
  editor: "Frame editor",
};

export function TopBar({ controls: { setup, update } }: { controls: Controls }): JSX.Element {
  const link = linkTo(setup);
  const [copy, setCopy] = useState({ link: "", outcome: "" });

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopy({ link, outcome: "Copied" });
    } catch {
      setCopy({ link, outcome: "Not copied. Use the address bar." });
    }
  }

  return (
    <div class="sim-top">
      <div
        class="sim-tabs"
        role="tablist"
        aria-label="View"
        onKeyDown={(event) => moveFocus(event, VIEWS.indexOf(setup.view))?.click()}
      >
        {VIEWS.map((view) => (
          <button
            key={view}
            type="button"
            role="tab"
            id={`sim-tab-${view}`}
            aria-controls="sim-view"
            aria-selected={view === setup.view}
            tabIndex={view === setup.view ? 0 : -1}
            onClick={() => view !== setup.view && update({ view, at: undefined })}
          >
            {TITLES[view]}
          </button>
        ))}
      </div>
      <span class="sim-muted" role="status">
        {copy.link === link && copy.outcome}
      </span>
      <Choice
        label="Labels"
        values={LANGUAGES}
        value={setup.language}
        name={(id) => `${WORDINGS[id].name}${id === "en" ? "" : " (model-translated)"}`}
        onChoose={(language) => update({ language })}
      />
      <button type="button" class="sim-button" onClick={copyLink}>
        Copy link
      </button>
    </div>
  );
}
