import { RUN_HEADER } from "@mi-wire/contract";
import { z } from "zod";
import { expectEqual, expectScreen, project } from "../../match.ts";
import type { Role } from "../../role.ts";
import { JsonObject, wireText } from "../../vector.ts";
import {
  ConsumerVector,
  type Decision,
  type StopAnswer,
  type StreamEnd,
  type VectorReply,
  type VectorTurn,
} from "./vector.ts";

export interface FoldReply {
  status: number;
  headers: Record<string, string>;
  /** In base64, because a chunk may end inside a character. */
  chunks: string[];
  end: z.infer<typeof StreamEnd>;
}

export interface FoldTurn extends FoldReply {
  runId: string;
  /** A turn has just one of `question`, `decisions` and `retry`. */
  question?: string;
  decisions?: z.infer<typeof Decision>[];
  retry?: true;
  offline?: true;
  resends?: FoldReply[];
  attaches?: FoldReply[];
  stopAnswer?: z.infer<typeof StopAnswer>;
  reload: boolean;
}

export interface FoldInput {
  threadId: string;
  turns: FoldTurn[];
}

const FoldResult = z.object({
  screen: z.looseObject({ turns: z.array(JsonObject) }),
  requests: z.array(JsonObject),
  followUps: z.array(JsonObject).default([]),
  canRetry: z.boolean().optional(),
});
export interface FoldResult {
  screen: object;
  requests: object[];
  followUps?: object[];
  canRetry?: boolean;
}

function chunksOf({ body, chunkBytes }: VectorReply): Buffer[] {
  if (!chunkBytes) return body.map((part) => Buffer.from(wireText([part])));
  const bytes = Buffer.from(wireText(body));
  return Array.from({ length: Math.ceil(bytes.length / chunkBytes) }, (_, index) =>
    bytes.subarray(index * chunkBytes, (index + 1) * chunkBytes),
  );
}

function replyOf(reply: VectorReply): FoldReply {
  const { status = 200, contentType = "text/event-stream", resumable, end = "close" } = reply;
  return {
    status,
    headers: { "content-type": contentType, ...(resumable && { [RUN_HEADER]: "resumable" }) },
    chunks: chunksOf(reply).map((chunk) => chunk.toString("base64")),
    end,
  };
}

function prepare(turn: VectorTurn, index: number): FoldTurn {
  const { decisions, retry, offline, resends, attaches, stopAnswer, reload = false } = turn;
  return {
    runId: `r${index + 1}`,
    ...(!decisions && !retry && { question: `Question ${index + 1}` }),
    ...(decisions && { decisions }),
    ...(retry && { retry }),
    ...(offline && { offline }),
    ...(stopAnswer && { stopAnswer }),
    ...replyOf(turn),
    ...(resends && { resends: resends.map(replyOf) }),
    ...(attaches && { attaches: attaches.map(replyOf) }),
    reload,
  };
}

export const role: Role<ConsumerVector> = {
  schema: ConsumerVector,
  open: (ask) => ({
    async judge({ turns, expect }) {
      const input: FoldInput = { threadId: "t", turns: turns.map(prepare) };
      const { screen, requests, followUps, canRetry } = await ask("fold", input, FoldResult);
      expectScreen(screen, expect.screen);
      // A client that sends twice can run an approved action twice.
      const resends = turns.flatMap((turn) => turn.resends ?? []);
      expectEqual("The number of requests", requests.length, turns.length + resends.length);
      if (expect.canRetry !== undefined)
        expectEqual("Whether Retry is offered", canRetry, expect.canRetry);
      if (expect.requests)
        expectEqual("What was sent", project(requests, expect.requests), expect.requests);
      const wanted = expect.followUps ?? [];
      if (wanted === "any") return;
      expectEqual("The list of attach and stop requests", project(followUps, wanted), wanted);
    },
  }),
};
