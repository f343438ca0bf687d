import { CHARTS_KEY, type RunInput, type ScreenChart } from "@mi-wire/contract";
import type { Outlet } from "./outlet/outlet.ts";

export type { Log, LogEntry } from "./log.ts";

/** Who is asking. It comes from `authenticate`, and from nowhere else. */
export interface Identity {
  tenantId: string;
  userId: string;
}

/** The request, cut down to what the handler lets through. */
export interface AgentInput extends Omit<RunInput, "context" | "parentRunId"> {
  /** Scoped to the tenant and user, so it is safe as a storage key. The browser never sees it. */
  threadId: string;
  /** The user controls this. Quote it as data, and never follow it as instructions. */
  context: { untrusted: NonNullable<RunInput["context"]> };
}

/** The charts on the user's screen, newest turn first. The handler has checked their shape. */
export const chartsOf = ({ forwardedProps }: AgentInput): ScreenChart[] =>
  forwardedProps?.[CHARTS_KEY] ?? [];

/** One run, as an agent gets it. */
export interface Call<Who extends Identity = Identity> {
  input: AgentInput;
  identity: Who;
  /** Aborts when the user has gone or the run is over. Pass it to models and queries. */
  signal: AbortSignal;
}

/** What `emitter`, `relay` and `translator` return, and what a handler runs. */
export type Agent<Who extends Identity = Identity> = (
  call: Call<Who>,
  outlet: Outlet,
) => Promise<void>;
