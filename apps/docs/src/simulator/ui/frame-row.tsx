import { parseObject } from "@mi-wire/stream";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { inspect } from "../model/inspect.ts";
import { pretty } from "../model/run.ts";
import { Json } from "./json.tsx";

/** A frame in two lines, with a badge for each check if it is meant to be AG-UI. */
export function FrameRow({
  data,
  isChecked = true,
}: {
  data: string;
  isChecked?: boolean;
}): JSX.Element {
  return useMemo(() => {
    const { title, detail, badges } = inspect(data);
    return (
      <span class="sim-frame">
        <code data-payload={title.startsWith("CUSTOM mi.") || undefined}>{title}</code>
        <span class="sim-frame-detail">{detail}</span>
        <span class="sim-badges">
          {(isChecked ? badges : []).map(({ label, check, passes }) => {
            const verdict = `${passes ? "Passes" : "Fails"}: ${check}`;
            return (
              <span
                key={label}
                class="sim-badge"
                data-passes={passes}
                role="img"
                aria-label={verdict}
                title={verdict}
              >
                {passes ? "✓" : "✕"} {label}
              </span>
            );
          })}
        </span>
      </span>
    );
  }, [data, isChecked]);
}

export function FrameJson({ data }: { data: string }): JSX.Element {
  return useMemo(() => {
    const event = parseObject(data);
    return <Json label="The frame’s JSON" text={event ? pretty(event) : data} />;
  }, [data]);
}
