import {
  canRetry,
  createThread,
  restoreThread,
  saveThread,
  type Thread,
  type ThreadOptions,
  type Turn,
} from "@mi-wire/client";
import type { FoldInput, FoldResult, FoldTurn } from "./role.ts";
import { ScriptedServer } from "./scripted-server.ts";

function act(thread: Thread, { question, retry, decisions = [] }: FoldTurn): Promise<unknown> {
  if (retry) return thread.retry();
  if (question !== undefined) return thread.send(question);
  return Promise.all(
    decisions.map(({ id, approved, comment }) =>
      approved ? thread.approve(id, comment) : thread.reject(id, comment),
    ),
  );
}

function until(thread: Thread, holds: (lastTurn: Turn | undefined) => boolean): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (holds(thread.getSnapshot().turns.at(-1))) resolve();
    };
    thread.subscribe(check);
    check();
  });
}

export async function fold({ threadId, turns }: FoldInput): Promise<FoldResult> {
  const server = new ScriptedServer();
  let page = openPage(server, { threadId });

  for (const turn of turns) {
    const { thread } = page;
    await Promise.race([
      server.play(turn, thread.stop),
      act(thread, turn),
      until(thread, (last) => last?.stop === "failed"),
    ]);
    if (turn.reload) {
      const saved = saveThread(thread);
      page.close();
      page = openPage(server, restoreThread(saved));
      await until(page.thread, (last) => last?.status !== "streaming");
    }
  }
  const screen = page.thread.getSnapshot();
  page.close();
  server.close();
  const { requests, followUps } = server;
  return { screen, requests, followUps, canRetry: canRetry(screen) };
}

function openPage(
  server: ScriptedServer,
  options: Partial<ThreadOptions>,
): { thread: Thread; close(): void } {
  let isClosed = false;
  const thread = createThread({
    ...options,
    url: "/copilot",
    // A closed page sends no Stop. It is answered here, only so that the client's timers end.
    fetch: async (_url, init) =>
      isClosed ? new Response(null, { status: 204 }) : server.respond(init),
  });
  return {
    thread,
    close() {
      isClosed = true;
      thread.stop();
    },
  };
}
