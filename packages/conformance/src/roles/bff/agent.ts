import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { isRecord, PROTOCOL_VERSION } from "@mi-wire/contract";
import { wireText } from "../../vector.ts";
import { transcriptOf } from "../producer/transcript.ts";
import { type Agent, fillIn, type Move } from "./exchange.ts";
import { listen } from "./loopback.ts";
import type { Page } from "./page.ts";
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
  close(): void;
}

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
  return {
    url: await listen(server),
    callWith: (tag) => new Promise((resolve) => expected.set(tag, resolve)),
    close: () => server.close().closeAllConnections(),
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
