import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { isRecord, PROTOCOL_VERSION } from "@mi-wire/contract";
import { Mismatch } from "../../match.ts";
import { wireText } from "../../vector.ts";
import { transcriptOf } from "../producer/transcript.ts";
import { type Agent, fillIn, type Move } from "./exchange.ts";
import { listen } from "./loopback.ts";
import type { Page } from "./page.ts";
import { SETUP } from "./setup.ts";
import { waitOrFail } from "./wait.ts";

/** A request that the BFF made. */
export interface AgentCall {
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  response: ServerResponse;
  closed: Promise<unknown>;
}

export interface AgentServer {
  url: string;
  /** The first call whose body holds `tag`. */
  callWith(tag: string): Promise<AgentCall>;
  /** Refuses every connection until `work` has settled. */
  whileDown(work: () => Promise<void>): Promise<void>;
  close(): void;
}

/** A request on a pooled connection that has just closed is cut, which is not the same as refused. */
const POOL_DRAIN_MS = 100;

export async function startAgent(): Promise<AgentServer> {
  const expected = new Map<string, (call: AgentCall) => void>();
  const server = createServer(async (request, response) => {
    const closed = new Promise((resolve) => response.on("close", resolve));
    const body = await json(request).catch(() => null);
    const text = JSON.stringify(body);
    const [tag = "", deliver] = [...expected].find(([tag]) => text.includes(tag)) ?? [];
    expected.delete(tag);
    if (deliver && isRecord(body)) deliver({ headers: request.headers, body, response, closed });
    else response.writeHead(400).end("No vector expects this request.");
  });
  const url = await listen(server);
  const close = (): void => server.close().closeAllConnections();
  return {
    url,
    callWith: (tag) => new Promise((resolve) => expected.set(tag, resolve)),
    async whileDown(work) {
      close();
      await sleep(POOL_DRAIN_MS);
      await work().finally(() => listen(server, Number(new URL(url).port)));
    },
    close,
  };
}

const IDS = { threadId: "$threadId", runId: "$runId" };
const EMPTY_RUN: Move = {
  do: "send",
  wire: [
    { type: "RUN_STARTED", ...IDS, protocolVersion: PROTOCOL_VERSION },
    { type: "RUN_FINISHED", ...IDS },
  ],
};

const commentsIn = (sse: string): number => sse.match(/^:/gm)?.length ?? 0;

/** Plays the agent's part. Its headers leave with its first bytes. */
export async function answer(
  { body, response, closed }: AgentCall,
  { status = 200, contentType = "text/event-stream", moves = [EMPTY_RUN] }: Agent,
  page: Page,
): Promise<void> {
  response.statusCode = status;
  response.setHeader("content-type", contentType);
  for (const move of fillIn(moves, { threadId: `${body.threadId}`, runId: `${body.runId}` })) {
    const { tab } = page;
    switch (move.do) {
      case "send":
        response.write(wireText(move.wire));
        break;
      case "await":
        await tab.until(JSON.stringify(move.text), (sse) => transcriptOf(sse).includes(move.text));
        break;
      case "awaitHeartbeat": {
        const before = commentsIn(tab.body);
        await tab.until("a heartbeat comment", (sse) => commentsIn(sse) > before);
        break;
      }
      case "awaitHangUp":
        await waitOrFail(closed, "The BFF did not hang up on the agent");
        break;
      case "outlastGrace":
        await sleep(SETUP.graceMs * 1.5);
        if (response.closed) throw new Mismatch("The BFF hung up on a run that must go on.");
        break;
      case "cut":
        // Unlike destroy(), this lets what was written arrive first.
        response.socket?.end();
        return;
      case "stop":
        tab.close();
        await waitOrFail(
          closed,
          "After the browser had gone, the BFF did not hang up on the agent",
        );
        return;
      case "drop":
        tab.close();
        await tab.ended;
        break;
      case "attach":
        await page.attach(move);
        break;
      case "askToStop":
        await page.askToStop(move);
        if (move.refusal) break;
        await waitOrFail(closed, "After Stop, the BFF did not hang up on the agent");
        return;
    }
  }
  response.end();
}
