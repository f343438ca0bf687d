import { deepEqual, equal, ok } from "node:assert/strict";
import { raiseApproval } from "../approval.ts";
import type { Deployment } from "../deployment.ts";
import { inLanes, times } from "../user.ts";

const ROUNDS = 100;
const RACERS = 20;

export async function races(deployment: Deployment): Promise<string> {
  const orderOf = (round: number): string => `race-${round}`;
  await inLanes(ROUNDS, 4, async (round) => {
    const approve = await raiseApproval(deployment, orderOf(round));
    const turns = await Promise.all(times(RACERS, (racer) => approve((round + racer) % 2)));
    for (const { status, text, messages } of turns) {
      deepEqual([status, text], ["finished", "It is expedited."]);
      // A message's id is random, so equal ids mean one run.
      deepEqual(messages, turns[0]?.messages);
    }
  });
  const counts = await deployment.timesDone(times(ROUNDS, orderOf));
  for (const count of counts) equal(count, 1, `An action ran ${count} times.`);
  const wins = (await deployment.askBoth("report")).map(({ actions }) => actions.length);
  ok(Math.min(...wins) > 0, "One replica won every race.");
  return `${ROUNDS} rounds of ${RACERS} racing resumes acted once each (won ${wins.join(":")})`;
}
