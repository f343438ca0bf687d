import { createThread, restoreThread, saveThread, type Thread } from "@mi-wire/client";
import { RUN_HEADER } from "@mi-wire/contract";
import type { FoldInput, FoldReply, FoldResult, FoldTurn } from "./role.ts";

/** `afterLast` runs when the client asks for more than there is, so it has read every chunk. */
function respond({ status, headers, chunks, end }: FoldReply, afterLast: () => void): Response {
  const remaining = chunks.values();
  const body = new ReadableStream(
    {
      pull(controller) {
        const { value } = remaining.next();
        if (value !== undefined) controller.enqueue(Buffer.from(value, "base64"));
        else if (end === "close") controller.close();
        else if (end === "break") controller.error(new TypeError("The connection broke."));
        else afterLast();
      },
    },
    { highWaterMark: 0 },
  );
  return new Response(body, { status, headers });
}

function act(thread: Thread, { question, decisions = [] }: FoldTurn): Promise<unknown> {
  if (question !== undefined) return thread.send(question);
  return Promise.all(
    decisions.map(({ id, approved, comment }) =>
      approved ? thread.approve(id, comment) : thread.reject(id, comment),
    ),
  );
}

function settled(thread: Thread): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (thread.getSnapshot().turns.at(-1)?.status !== "streaming") resolve();
    };
    thread.subscribe(check);
    check();
  });
}

export async function fold({ threadId, turns }: FoldInput): Promise<FoldResult> {
  const requests: object[] = [];
  const followUps: object[] = [];
  let replies: Response[] = [];
  let isLeaving = false;
  const options = {
    url: "/copilot",
    async fetch(_url: unknown, init: RequestInit): Promise<Response> {
      const headers = Object.fromEntries(new Headers(init.headers));
      const action = headers[RUN_HEADER];
      if (action !== "attach" && action !== "stop") requests.push(JSON.parse(init.body as string));
      else if (!isLeaving) followUps.push(headers);
      if (action === "stop") return new Response(null, { status: 204 });
      return replies.shift() ?? new Response(null, { status: 404 });
    },
  };
  let thread = createThread({ ...options, threadId });

  /** A page that is closed sends no Stop. */
  function leave(): void {
    isLeaving = true;
    thread.stop();
    isLeaving = false;
  }

  for (const turn of turns) {
    await new Promise((resolve, reject) => {
      replies = [turn, ...(turn.attaches ?? [])].map((reply) =>
        respond(reply, () => (reply.end === "stop" ? thread.stop() : resolve(undefined))),
      );
      act(thread, turn).then(resolve, reject);
    });
    if (turn.reload) {
      const saved = saveThread(thread);
      leave();
      thread = createThread({ ...options, ...restoreThread(saved) });
      await settled(thread);
    }
  }
  const screen = thread.getSnapshot();
  leave();
  return { screen, requests, followUps };
}
