import type { AgUiEvent, RunInput } from "@mi-wire/contract";

/** One line of a timed capture. */
export interface TimedFrame<Event = AgUiEvent> {
  /** When it reaches the client, in milliseconds since the user sent. */
  at: number;
  event: Event;
}

/** One request and its response. */
export interface Exchange {
  request: RunInput;
  frames: TimedFrame[];
  /** When the connection breaks, if it does. */
  cutAt?: number;
}

/** The parts of a request that a scenario answers to. It makes up those that are left out. */
export type ScenarioInput = Partial<Pick<RunInput, "threadId" | "runId" | "messages" | "resume">>;
