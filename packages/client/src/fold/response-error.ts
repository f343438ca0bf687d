import { transientErrorOf } from "@mi-wire/stream";
import type { TurnError } from "../model.ts";
import { turnError } from "./turns.ts";

export const protocolError = (error: unknown): TurnError =>
  turnError("upstream_protocol", (error as Error).message);

/** Characters of an error's body that are kept. */
export const LONGEST_ERROR_BODY = 300;

function codeOf(status: number, isPage: boolean): TurnError["code"] {
  if (status === 401) return "unauthenticated";
  // A gateway may answer an expired session with its login page, and status 200.
  if (status < 300) return isPage ? "unauthenticated" : "upstream_protocol";
  return transientErrorOf(status) ?? "request_refused";
}

/** Why a response that is no event stream failed. */
export function responseError(status: number, body: string): TurnError {
  const isPage = /^\s*</.test(body);
  const cause = isPage ? "an HTML page, such as a login page" : body.slice(0, LONGEST_ERROR_BODY);
  return { ...turnError(codeOf(status, isPage), `HTTP ${status}: ${cause || "no body"}`), status };
}
