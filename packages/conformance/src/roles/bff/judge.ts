import { randomInt } from "node:crypto";
import { expectEqual, Mismatch, project } from "../../match.ts";
import { expectAbsent, expectRun, requestOf } from "../producer/expect-run.ts";
import { type AgentCall, type AgentServer, answer } from "./agent.ts";
import { type Exchange, fillIn, type Upstream } from "./exchange.ts";
import { Page } from "./page.ts";
import { waitOrFail } from "./wait.ts";

/** What the exchanges of one vector share. */
interface SharedState {
  bff: URL;
  agent: AgentServer;
  threadId: string;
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
      project(body.resume, expected.resume),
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

async function judgeExchange(exchange: Exchange, shared: SharedState): Promise<void> {
  const ids = { threadId: shared.threadId, runId: newTag() };
  const { browser = {}, expect } = fillIn(exchange, ids);
  const request = requestOf(ids, `What did we spend? ${ids.runId}`, browser.request);
  const body = (browser.body ?? JSON.stringify(request)) + " ".repeat(browser.padding ?? 0);
  const called = shared.agent.callWith(ids.runId);
  const page = new Page(shared.bff, ids, browser, body);
  try {
    const call = await waitOrFail(
      Promise.race([called, page.tab.ended.then(() => undefined)]),
      "The BFF neither called the agent nor answered",
    );
    if (expect.refusal || expect.replay) {
      const duty = expect.refusal ? `answer ${expect.refusal}` : "replay the first run";
      if (call) throw new Mismatch(`The BFF called the agent, and should ${duty}.`);
      if (expect.refusal) return await page.tab.expectRefusal(expect.refusal);
    } else if (call) {
      expectUpstream(call, expect.upstream ?? {}, shared);
      await answer(call, exchange.agent ?? {}, page);
      if (exchange.agent?.moves?.some((move) => move.do === "stop")) return;
    } else {
      const { status } = await page.tab.response();
      throw new Mismatch(`The BFF answered ${status}, and did not call the agent.`);
    }
    expectRun(await page.run(), body, expect.run ?? FINISHED, expect.tolerated);
  } finally {
    page.tab.close();
  }
}

export async function judgeExchanges(
  exchanges: Exchange[],
  bff: URL,
  agent: AgentServer,
): Promise<void> {
  const shared: SharedState = { bff, agent, threadId: newTag(), threads: new Map() };
  for (const exchange of exchanges) await judgeExchange(exchange, shared);
}
