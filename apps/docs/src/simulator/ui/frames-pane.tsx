import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import type { Lane } from "../model/lane.ts";
import { countBy } from "../model/run.ts";
import { clockTime, counted } from "../model/words.ts";
import { movedBy } from "./arrow-keys.ts";
import { FrameJson, FrameRow } from "./frame-row.tsx";
import { Pane } from "./pane.tsx";
import { useFollow } from "./use-follow.ts";

// Only the rows in sight are in the page, so a list of any length costs the same.
const ROW_PX = 44;
const ROWS_DRAWN = 24;
const ROWS_ABOVE = 4;

interface Props {
  lane: Lane;
  /** Absent for a capture with no times. */
  time: number | undefined;
  children?: ComponentChildren;
}

export function FramesPane({ lane: { name, frames }, time, children }: Props): JSX.Element {
  const id = useId();
  const count = countBy(frames, time ?? Infinity);
  const [chosen, choose] = useState(-1);
  const open = chosen < count ? frames[chosen] : undefined;
  const list = useFollow(count, !open);
  const [scrolled, setScrolled] = useState(0);
  const first = Math.max(
    0,
    Math.min(Math.floor(scrolled / ROW_PX) - ROWS_ABOVE, count - ROWS_DRAWN),
  );
  const drawn = frames.slice(first, Math.min(count, first + ROWS_DRAWN));

  useLayoutEffect(() => {
    const box = list.current;
    if (!box || !open) return;
    const top = chosen * ROW_PX;
    box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + ROW_PX - box.clientHeight));
  }, [chosen]);

  return (
    <Pane name="frames" title="Frames" note={`${counted(count, "frame")} received`}>
      {count === 0 ? (
        <p class="sim-empty">Nothing has arrived.</p>
      ) : (
        <div
          class="sim-scroller sim-frames"
          role="listbox"
          aria-label={`${name}: frames. Choose one to see its JSON.`}
          aria-activedescendant={open && drawn.includes(open) ? `${id}-${chosen}` : undefined}
          tabIndex={0}
          ref={list}
          onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop)}
          onKeyDown={(event) =>
            choose(
              event.key === "Escape" ? -1 : (movedBy(event, open ? chosen : -1, count) ?? chosen),
            )
          }
        >
          <div style={{ height: `${count * ROW_PX}px`, paddingTop: `${first * ROW_PX}px` }}>
            {drawn.map(({ at, data }, offset) => {
              const index = first + offset;
              return (
                // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list box has the focus and the keys.
                <div
                  key={index}
                  id={`${id}-${index}`}
                  role="option"
                  aria-selected={index === chosen}
                  aria-posinset={index + 1}
                  aria-setsize={count}
                  style={{ height: `${ROW_PX}px` }}
                  onClick={() => choose(index === chosen ? -1 : index)}
                >
                  <span class="sim-time">{time === undefined ? `#${index}` : clockTime(at)}</span>
                  <FrameRow data={data} />
                </div>
              );
            })}
          </div>
        </div>
      )}
      {open && (
        <div class="sim-opened">
          <button
            type="button"
            class="sim-link"
            onClick={() => {
              choose(-1);
              list.current?.focus();
            }}
          >
            Close
          </button>
          <FrameJson data={open.data} />
        </div>
      )}
      {children}
    </Pane>
  );
}
