import type { RunInput } from "@mi-wire/contract";

/** A response, as text to write at set times. */
export interface Reply {
  status: number;
  contentType: string;
  parts: { at: number; text: string }[];
  /** When to break the connection, in place of ending the response. */
  cutAt?: number | undefined;
}

export type Responder = (request: RunInput) => Reply;

export const EVENT_STREAM = { status: 200, contentType: "text/event-stream" };
