import { randomInt } from "node:crypto";
import { parseObject } from "@mi-wire/stream";
import { expectEqual, Mismatch, project } from "../../match.ts";
import { expectAbsent, expectRun, requestOf } from "../producer/expect-run.ts";
import { type AgentCall, type AgentServer, answer } from "./agent.ts";
import { expectRecordInRefusal, expectRecordInRun } from "./approval-record.ts";
import { type Exchange, fillIn, type Upstream } from "./exchange.ts";
import { Page } from "./page.ts";
import { waitOrFail } from "./wait.ts";

/** What the exchanges of one vector share. */
interface SharedState {
  bff: URL;
  agent: AgentServer;
  threadId: string;
  /** The runId of the latest exchange. */
  runId: string;
  /** The label of each threadId that the agent has seen. */
  threads: Map<unknown, string>;
}

const FINISHED = { screen: { turns: [{ status: "finished" }] } };

// Letters only, since a digit in the question would count as a figure that the user gave.
function newTag(): string {
  const randomLetter = (): string => String.fromCharCode("a".charCodeAt(0) + randomInt(26));
  return Array.from({ length: 32 }, randomLetter).join("");
}

function expectFields(subject: string, actual: Record<string, unknown>, expected = {}): void {
  const named = Object.keys(expected).map((key) => [key, actual[key]]);
  expectEqual(subject, Object.fromEntries(named), expected);
}

function expectUpstream(
  { headers, body }: AgentCall,
  expected: Upstream,
  { threads }: SharedState,
): void {
  const subject = "The request to the agent";
  expectAbsent(subject, JSON.stringify([headers, body]), expected.absent);
  expectFields(subject, headers, expected.headers);
  expectFields(subject, body, expected.request);
  if (expected.resume)
    expectEqual(
      "The resume that the agent got",
      project(body.resume ?? [], expected.resume),
      expected.resume,
    );
  const lost = expected.present?.find((text) => !JSON.stringify(body).includes(text));
  if (lost !== undefined) throw new Mismatch(`${subject} lacks ${JSON.stringify(lost)}.`);

  const { thread } = expected;
  if (thread === undefined) return;
  for (const [threadId, label] of threads) {
    if (threadId === body.threadId && label !== thread)
      throw new Mismatch(`The threads "${label}" and "${thread}" reach the agent as one.`);
    if (threadId !== body.threadId && label === thread)
      throw new Mismatch(`The thread "${thread}" reaches the agent under two ids.`);
  }
  threads.set(body.threadId, thread);
}

/** Plays the agent's part, from its first call on. */
async function playAgent(
  call: AgentCall,
  { agent = {}, secondTry, expect }: Exchange,
  page: Page,
  shared: SharedState,
): Promise<void> {
  expectUpstream(call, expect.upstream ?? {}, shared);
  const calledAgain = shared.agent.callWith(shared.runId);
  await answer(call, agent, page);
  if (!secondTry && !expect.askedOnce) return;
  const secondCall = await callOrEnd(calledAgain, page);
  if (!secondTry) {
    if (secondCall) throw new Mismatch("The BFF asked the agent a second time.");
    return;
  }
  if (!secondCall) throw new Mismatch("The BFF did not ask the agent a second time.");
  expectUpstream(secondCall, secondTry.upstream, shared);
  await answer(secondCall, secondTry.agent ?? {}, page);
}

/** The agent's call, or nothing if the browser's response ends without one. */
function callOrEnd(called: Promise<AgentCall>, page: Page): Promise<AgentCall | undefined> {
  return waitOrFail(
    Promise.race([called, page.tab.ended.then(() => undefined)]),
    "The BFF neither called the agent nor answered",
  );
}

/** What the BFF must do in the place of calling the agent, if anything. */
function dutyWithoutAgent({ agent, expect }: Exchange): string | undefined {
  if (expect.refusal) return `answer ${expect.refusal}`;
  if (expect.alreadyEnded) return "answer 204";
  if (expect.replay) return "replay the first run";
  return agent?.down && "fail the run";
}

async function judgeExchange(written: Exchange, shared: SharedState): Promise<void> {
  if (!written.browser?.sameRun) shared.runId = newTag();
  const ids = { threadId: shared.threadId, runId: shared.runId };
  // The agent's moves are filled in later, with the ids that it got.
  const exchange = { ...fillIn(written, ids), agent: written.agent, secondTry: written.secondTry };
  const { browser = {}, expect } = exchange;
  const request = requestOf(ids, `What did we spend? ${ids.runId}`, browser.request);
  const body = (browser.body ?? JSON.stringify(request)) + " ".repeat(browser.padding ?? 0);
  const called = shared.agent.callWith(ids.runId);
  const page = new Page(shared.bff, ids, browser, body);
  try {
    const call = await callOrEnd(called, page);
    const duty = dutyWithoutAgent(exchange);
    if (call && duty) throw new Mismatch(`The BFF called the agent, and should ${duty}.`);
    if (call) await playAgent(call, exchange, page, shared);
    else if (!duty) {
      const { status } = await page.tab.response();
      throw new Mismatch(`The BFF answered ${status}, and did not call the agent.`);
    }

    // A browser that has hung up for good has no response to judge.
    if (page.tab.wasClosed) return;
    if (expect.alreadyEnded) return await page.tab.expectStopAnswer("ended");
    if (expect.refusal) {
      await page.tab.expectRefusal(expect.refusal);
      if (expect.stopped)
        expectFields("The refusal", parseObject(page.tab.body) ?? {}, { stopped: true });
      return expectRecordInRefusal(page.tab.body, expect);
    }
    const sse = await page.run();
    expectRun(sse, body, expect.run ?? FINISHED, expect.tolerated);
    expectRecordInRun(sse, expect);
  } finally {
    page.tab.close();
  }
}

export async function judgeExchanges(
  exchanges: Exchange[],
  bff: URL,
  agent: AgentServer,
): Promise<void> {
  const shared: SharedState = {
    bff,
    agent,
    threadId: newTag(),
    runId: newTag(),
    threads: new Map(),
  };
  for (const exchange of exchanges) {
    const judge = (): Promise<void> => judgeExchange(exchange, shared);
    await (exchange.agent?.down ? agent.whileDown(judge) : judge());
  }
}
