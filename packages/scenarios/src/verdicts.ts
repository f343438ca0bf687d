import type { Figure, Figures } from "@mi-wire/contract";
import { RunModel } from "@mi-wire/stream";
import { RunFigures, type TrackedFigure } from "@mi-wire/stream/figures";
import type { Exchange, TimedFrame } from "./types.ts";

/** One `mi.figures` value for each text that holds any of these figures. */
function toPayloads(figures: TrackedFigure[]): Figures[] {
  const payloads = new Map<string, Figures>();
  for (const { target, start, end, verdict, source, foundIn } of figures) {
    if ("payload" in target) continue;
    const key = JSON.stringify(target);
    const payload = payloads.get(key) ?? { ...target, figures: [] as Figure[] };
    payload.figures.push({
      start,
      end,
      verdict,
      ...(source && { source }),
      ...(foundIn && { foundIn }),
    });
    payloads.set(key, payload);
  }
  return [...payloads.values()];
}

/** Adds the verdicts that a server would send, from the same check. No scenario needs the hold. */
export function withVerdicts(exchange: Exchange): Exchange {
  const model = new RunModel();
  const figures = new RunFigures(model, { messages: exchange.request.messages });
  let sentCount = 0;
  const frames = exchange.frames.flatMap((frame): TimedFrame[] => {
    const { at, event } = frame;
    figures.apply(event, model.apply(event));
    if (model.terminal) figures.end();
    const unsent = figures.isExempt ? [] : figures.all.slice(sentCount);
    sentCount += unsent.length;
    const verdicts = toPayloads(unsent).map(
      (value): TimedFrame => ({ at, event: { type: "CUSTOM", name: "mi.figures", value } }),
    );
    // A verdict follows its text, and nothing follows the end of a run.
    return model.terminal ? [...verdicts, frame] : [frame, ...verdicts];
  });
  return { ...exchange, frames };
}
