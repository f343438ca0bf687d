import { equal, ok } from "node:assert/strict";
import { createThread, type Screen } from "@mi-wire/client";
import { parseBody } from "../floor.ts";
import { toFrames } from "../workload.ts";
import { type Outcome, QUESTION, type Workload } from "./workloads.ts";

/** Prepares, untimed, a function that runs one turn with a listener subscribed. */
export type Reader = (workload: Workload) => () => Promise<Outcome>;

/** Never contacted: every reader is given its own `fetch`. */
export const AGENT_URL = "http://agent.invalid/";

/** A `fetch` whose body gives one frame per chunk, as a live stream does. */
export function fetchOf(events: object[]): () => Promise<Response> {
  const frames = toFrames(events);
  return async () => {
    let next = 0;
    const body = new ReadableStream({
      pull: (controller) =>
        next < frames.length ? controller.enqueue(frames[next++]) : controller.close(),
    });
    return new Response(body, { headers: { "content-type": "text/event-stream" } });
  };
}

export function exchange(answer: string, index: number) {
  return [
    { id: `earlier-question-${index}`, role: "user" as const, content: QUESTION },
    { id: `earlier-answer-${index}`, role: "assistant" as const, content: answer },
  ];
}

export function floor({ events }: Workload): () => Promise<void> {
  const fetch = fetchOf(events);
  return async () => {
    let frames = 0;
    await parseBody(await fetch(), () => frames++);
    equal(frames, events.length);
  };
}

export const miWire: Reader = ({ events, earlierAnswers }) => {
  const fetch = fetchOf(events);
  const screen: Screen = {
    turns: earlierAnswers.map((text, index) => ({
      runId: `earlier-${index}`,
      status: "finished",
      question: QUESTION,
      text,
      messages: exchange(text, index),
      activeSteps: [],
      widgets: [],
      approvals: [],
    })),
  };
  return async () => {
    const thread = createThread({ url: AGENT_URL, threadId: "thread-1", fetch, screen });
    let seen: Screen | undefined;
    thread.subscribe(() => {
      seen = thread.getSnapshot();
    });
    await thread.send(QUESTION);
    ok(seen);
    const turn = seen.turns.at(-1);
    equal(turn?.status, "finished");
    const history = (seen.turns.length - 1) * 2;
    return { text: turn.text, widgetData: turn.widgets[0]?.data, history, state: seen.state };
  };
};
