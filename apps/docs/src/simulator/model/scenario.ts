import { createThread } from "@mi-wire/client";
import { type Exchange, playScenario } from "@mi-wire/scenarios";
import { finalScreen, firstRun, pretty, type Run, toFrames } from "./run.ts";
import type { Setup } from "./setup.ts";

/** The time that the user is given, on the clock, to decide. */
export const DECIDING_MS = 1000;

/** The scenario's run, and the one that the user's decision starts, if there is one. */
export async function scenarioRuns(setup: Setup): Promise<Run[]> {
  const exchange = playScenario(setup.scenario, setup);
  const first = firstRun(exchange);
  const screen = finalScreen(first);
  const approval = screen.turns.at(-1)?.approvals[0];
  const { decision, comment } = setup;
  if (!approval || !decision) return [first];

  // The client writes the request, and the scenario answers it. The clock then plays the answer.
  const sentAt = first.endsAt + DECIDING_MS;
  return new Promise((resolve) => {
    const thread = createThread({
      url: "/copilot",
      threadId: exchange.request.threadId,
      screen,
      async fetch(_url, { body }) {
        const input: Exchange["request"] = JSON.parse(body as string);
        const parts = toFrames(playScenario(setup.scenario, setup, input).frames, sentAt);
        // The thread shows its new turn only once this call has returned.
        await Promise.resolve();
        const endsAt = parts.at(-1)?.at ?? sentAt;
        const opening = thread.getSnapshot();
        resolve([first, { request: pretty(input), sentAt, opening, parts, endsAt }]);
        return new Response(parts.map(({ text }) => text).join(""));
      },
    });
    void thread[decision](approval.id, comment);
  });
}
