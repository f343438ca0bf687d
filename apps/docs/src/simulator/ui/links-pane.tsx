import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { countBy } from "../model/run.ts";
import type { Link } from "../model/translate.ts";
import { clockTime } from "../model/words.ts";
import { FrameJson, FrameRow } from "./frame-row.tsx";
import { Pane, Scroller } from "./pane.tsx";

export function LinksPane({ links, time }: { links: Link[]; time: number }): JSX.Element {
  const count = countBy(links, time);
  return useMemo(
    () => (
      <Pane name="frames" title="Upstream event → AG-UI frames">
        <Scroller label="Upstream events, and the frames that each became" follows={count}>
          {count === 0 && <p class="sim-empty">Nothing has arrived.</p>}
          <ol class="sim-links">
            {links.slice(0, count).map(({ at, source, events }, index) => (
              <li key={index}>
                <span class="sim-time">{clockTime(at)}</span>
                {source ? (
                  <Openable event={source} isChecked={false} />
                ) : (
                  <p class="sim-muted">{index === 0 ? "The request" : "The stream breaks off"}</p>
                )}
                <ul aria-label="Became">
                  {events.length === 0 && (
                    <li class="sim-muted">
                      {source?.type === "llm_token" ? "Held back (rule 3)" : "Nothing new"}
                    </li>
                  )}
                  {events.map((event, place) => (
                    <li key={place}>
                      <Openable event={event} isChecked />
                    </li>
                  ))}
                </ul>
              </li>
            ))}
          </ol>
        </Scroller>
      </Pane>
    ),
    [links, count],
  );
}

function Openable({ event, isChecked }: { event: unknown; isChecked: boolean }): JSX.Element {
  const data = JSON.stringify(event);
  return (
    <details>
      <summary>
        <FrameRow data={data} isChecked={isChecked} />
      </summary>
      <FrameJson data={data} />
    </details>
  );
}
