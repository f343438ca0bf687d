import { LATENCY_TARGETS } from "@mi-wire/contract";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Lane } from "../model/lane.ts";
import type { Mark } from "../model/marks.ts";
import { seconds } from "../model/words.ts";
import { moveFocus } from "./arrow-keys.ts";
import type { Clock } from "./use-clock.ts";

/** A short turn's ruler still reaches past the last threshold. */
const SHORTEST_SPAN = Math.max(...LATENCY_TARGETS.map(({ ms }) => ms)) * 1.05;
const MOST_TICKS = 7;
const KINDS: Record<Mark["kind"], string> = {
  intent: "intent",
  chart: "chart",
  step: "step label",
  text: "text",
  end: "end",
};

const place = (ms: number, span: number): { left: string } => ({ left: `${(100 * ms) / span}%` });

function ticksFor(span: number): number[] {
  const power = 10 ** Math.floor(Math.log10(span / MOST_TICKS));
  const step = power * ([1, 2, 5].find((times) => span / (times * power) < MOST_TICKS) ?? 10);
  return Array.from({ length: Math.floor(span / step) + 1 }, (_, index) => index * step);
}

export function Ruler({ lanes, clock }: { lanes: Lane[]; clock: Clock }): JSX.Element {
  const span = Math.max(clock.duration, SHORTEST_SPAN);
  const [explanation, explain] = useState("");
  return (
    <div class="sim-ruler">
      <div class="sim-ruler-plot">
        {LATENCY_TARGETS.map(({ id, name, ms }) => (
          <span key={id} class="sim-threshold" style={place(ms, span)}>
            <span title={`${name}, within ${seconds(ms)}`}>{id}</span>
          </span>
        ))}
        {lanes.map((lane) => (
          <Track key={lane.name} lane={lane} span={span} explain={explain} seek={clock.seek} />
        ))}
        <div class="sim-ticks" aria-hidden="true">
          {ticksFor(span).map((ms) => (
            <span key={ms} style={place(ms, span)}>
              {seconds(ms)}
            </span>
          ))}
        </div>
        <span class="sim-playhead" style={place(clock.time, span)} />
      </div>
      <p class="sim-ruler-note">
        {explanation || (
          <>
            <span class="sim-muted">Hover over a mark, or focus it, to see what changed.</span>
            {Object.entries(KINDS).map(([kind, name]) => (
              <span key={kind} class="sim-key" data-kind={kind}>
                {name}
              </span>
            ))}
          </>
        )}
      </p>
    </div>
  );
}

interface TrackProps {
  lane: Lane;
  span: number;
  explain(explanation: string): void;
  seek(time: number): void;
}

/** One stop for the Tab key. The arrow keys move between its marks. */
function Track({ lane, span, explain, seek }: TrackProps): JSX.Element {
  const [focused, setFocused] = useState(0);
  return useMemo(() => {
    const { name, marks } = lane;
    const current = Math.min(focused, marks.length - 1);
    return (
      <div
        class="sim-track"
        role="toolbar"
        aria-label={`${name}: changes on screen`}
        onKeyDown={(event) => moveFocus(event, current)}
      >
        <span class="sim-track-name">{name}</span>
        <span class="sim-track-wait" style={{ width: place(lane.endsAt, span).left }} />
        {marks.map(({ at, kind, explanation }, index) => {
          const words = `${name}, ${seconds(at)}: ${explanation}`;
          return (
            <button
              key={index}
              type="button"
              class="sim-mark"
              data-kind={kind}
              style={place(at, span)}
              aria-label={words}
              tabIndex={index === current ? 0 : -1}
              onClick={() => seek(at)}
              onPointerEnter={() => explain(words)}
              onPointerLeave={() => explain("")}
              onFocus={() => {
                setFocused(index);
                explain(words);
              }}
              onBlur={() => explain("")}
            />
          );
        })}
      </div>
    );
  }, [lane, span, focused]);
}
