// The random steps of a sequence. A step does not wait for the one before it to finish.
import { AGENT_FAULTS, APPROVAL_LIFETIME_MS, LONGEST_COMMENT, QUESTIONS } from "./agent.ts";
import type { Choice } from "./facts.ts";
import type { Fault } from "./fault.ts";
import { NETWORK_FAULTS } from "./network.ts";
import { recover } from "./recovery.ts";
import { STORE_FAULTS } from "./store.ts";
import type { Tab } from "./tab.ts";
import { LIMITS, type World } from "./world.ts";

/** How likely a step is, which is 0 where it cannot be taken, and what it does. */
type Step = [weight: number, take: () => unknown];

const PAUSES_MS = [0, 5, 20, 50, 80, 150, 400, 400, 1000, 4000];
const OUTAGES_MS = [100, 600, 2500, 5000];
const COMMENTS = [...Array(8).fill(undefined), "Urgent", "x".repeat(LONGEST_COMMENT + 1)];

function takeOneOf({ facts }: World, steps: Step[]): unknown {
  let draw = facts.random.below(steps.reduce((total, [weight]) => total + weight, 0));
  for (const [weight, take] of steps) {
    draw -= weight;
    if (draw < 0) return take();
  }
}

function faultSteps(world: World): Step[] {
  const { facts, network, agent, store } = world;
  const { random } = facts;

  function start<Kind extends string>(part: string, fault: Fault<Kind>, kinds: readonly Kind[]) {
    const kind = random.pick(kinds);
    if (random.oneIn(2)) return fault.hitOnce(kind, random.pick([0, 0, 0, 1, 2]));
    const ms = random.pick(OUTAGES_MS);
    facts.note?.(`FAULT    for ${ms} ms the ${part} ${kind}`);
    fault.lastFor(kind, ms);
  }

  function goOffline(): void {
    const ms = random.pick(OUTAGES_MS);
    facts.note?.(`FAULT    for ${ms} ms the browser is offline`);
    network.fault.lastFor("loses the request", ms);
    network.cutAll();
  }

  function crashStore(): void {
    const ageMs = random.pick([10, 100, 500, 2000, 10_000]);
    facts.note?.(`FAULT    the store crashes, and restores its snapshot of ${ageMs} ms ago`);
    store.restoreSnapshot(ageMs);
  }

  return [
    [4, () => start("network", network.fault, NETWORK_FAULTS)],
    [1, goOffline],
    [4, () => start("agent", agent.fault, AGENT_FAULTS)],
    [4, () => start("store", store.fault, STORE_FAULTS)],
    // A moment later, so that it can land in the middle of the next step.
    [1, () => setTimeout(crashStore, random.pick([0, 2, 12, 45, 100]))],
  ];
}

function userSteps(world: World, tab: Tab): Step[] {
  const { facts } = world;
  const { random } = facts;
  const openCards = tab.cards.filter(({ state }) => state === "open");
  const hasOpenCard = openCards.length > 0;

  /** Decides one card and, more often than not, the other of its turn at once. */
  function decide(choice: Choice): void {
    tab.decide(random.pick(openCards), choice, random.pick(COMMENTS));
    const other = tab.cards.findLast(({ state }) => state === "open");
    if (other && !random.oneIn(3)) tab.decide(other, random.pick(["approved", "rejected"]));
  }

  async function outwaitRecord(): Promise<void> {
    facts.note?.("time     passes until the record has expired");
    await world.pass(LIMITS.approvalRetentionMs + 60_000);
    facts.recordLostAt = Date.now();
  }

  function outwaitApprovals(): Promise<void> {
    facts.note?.("time     passes until the approvals expire");
    return world.pass(APPROVAL_LIFETIME_MS - random.pick([0, 0, 500]));
  }

  return [
    [hasOpenCard ? 30 : 0, () => decide("approved")],
    [hasOpenCard ? 10 : 0, () => decide("rejected")],
    [4, () => tab.ask(QUESTIONS.plain)],
    [hasOpenCard ? 2 : 4, () => tab.ask(QUESTIONS.oneApproval)],
    [hasOpenCard ? 1 : 2, () => tab.ask(QUESTIONS.twoApprovals)],
    [1, () => tab.ask("Why? ".repeat(LIMITS.maxBodyBytes / 4))],
    [tab.isStreaming ? 16 : 0, () => tab.stop()],
    [tab.offersRetry ? 20 : 0, () => tab.retry()],
    [tab.isStreaming ? 12 : 4, () => tab.reload()],
    [world.tabs.length === 1 ? 12 : 0, () => world.openSecondTab()],
    [2, outwaitApprovals],
    [1, outwaitRecord],
    [1, () => recover(world)],
  ];
}

export async function takeRandomSteps(world: World): Promise<void> {
  const { random } = world.facts;
  world.tabs[0].ask(random.oneIn(3) ? QUESTIONS.twoApprovals : QUESTIONS.oneApproval);
  await world.pass(random.oneIn(8) ? random.pick(PAUSES_MS) : 2500);
  for (let stepsLeft = 2 + random.below(7); stepsLeft > 0; stepsLeft--) {
    while (random.oneIn(3)) takeOneOf(world, faultSteps(world));
    await takeOneOf(world, userSteps(world, random.pick(world.tabs)));
    await world.pass(random.pick(PAUSES_MS));
  }
}
