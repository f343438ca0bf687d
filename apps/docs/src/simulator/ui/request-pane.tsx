import { parseObject } from "@mi-wire/stream";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lane } from "../model/lane.ts";
import { pretty, runAt } from "../model/run.ts";
import { Json } from "./json.tsx";
import { Pane } from "./pane.tsx";

export function RequestPane({ lane, time }: { lane: Lane; time: number }): JSX.Element {
  const request = runAt(lane.runs, time)?.request ?? "";
  return useMemo(() => {
    // A decision goes first, where it is in sight, ahead of the history that comes with it.
    const { resume, ...rest } = parseObject(request) ?? {};
    return (
      <Pane name="sent" title="What was sent" note={resume ? "A new run, with resume" : "POST"}>
        <Json
          key={request}
          label={`${lane.name}: the request`}
          text={pretty({ resume, ...rest })}
        />
      </Pane>
    );
  }, [request]);
}
