import { createThread, restoreThread, saveThread, type Thread } from "@mi-wire/client";
import type { FoldInput, FoldResult, FoldTurn } from "./role.ts";

/** `afterLast` runs when the client asks for more than there is, so it has read every chunk. */
function respond({ status, headers, chunks, end }: FoldTurn, afterLast: () => void): Response {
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

export async function fold({ threadId, turns }: FoldInput): Promise<FoldResult> {
  const requests: object[] = [];
  let response: Response;
  const options = {
    url: "/copilot",
    async fetch(_url: unknown, { body }: RequestInit): Promise<Response> {
      requests.push(JSON.parse(body as string));
      return response;
    },
  };
  let thread = createThread({ ...options, threadId });
  for (const turn of turns) {
    await new Promise((resolve, reject) => {
      response = respond(turn, () => (turn.end === "stop" ? thread.stop() : resolve(undefined)));
      act(thread, turn).then(resolve, reject);
    });
    if (turn.reload) {
      const saved = saveThread(thread);
      thread.stop();
      thread = createThread({ ...options, ...restoreThread(saved) });
    }
  }
  const screen = thread.getSnapshot();
  thread.stop();
  return { screen, requests };
}
