import { playScenario, playToday } from "@mi-wire/scenarios";
import { createLane, type Lane } from "./lane.ts";
import { firstRun, pretty, toFrames } from "./run.ts";
import { translate, translatedFrames } from "./translate.ts";

export const TODAY = playToday();

/**
 * The client reads AG-UI alone, so today's events reach the screen through the translator, less
 * what that adds: an early acknowledgement and an intent. The panes show the events as they were.
 */
export async function todaysLane(): Promise<Lane> {
  const { request } = playScenario("normal");
  const at = TODAY.frames[0]?.at ?? 0;
  const links = await translate(request, TODAY.frames, { startsAt: at, endsAt: at });
  const shown = translatedFrames(links).filter(
    ({ event }) => event.type !== "CUSTOM" || event.name !== "mi.intent",
  );
  const run = { ...firstRun({ request, frames: shown }), request: pretty(TODAY.request) };
  return { ...createLane(TODAY.title, [run]), frames: toFrames(TODAY.frames) };
}
