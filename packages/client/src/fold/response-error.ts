import { transientErrorOf } from "@mi-wire/stream";
import type { TurnError } from "../model.ts";
import { turnError } from "./turns.ts";

export const protocolError = (error: unknown): TurnError =>
  turnError("upstream_protocol", (error as Error).message);

/** Why a response that is no event stream failed. */
export function responseError(status: number, body: string): TurnError {
  const isPage = /^\s*</.test(body);
  const isOk = status < 300;
  const code =
    status === 401 || (isOk && isPage)
      ? "unauthenticated"
      : isOk
        ? "upstream_protocol"
        : (transientErrorOf(status) ?? "request_refused");
  const what = isPage ? "an HTML page, such as a login page" : body.slice(0, 300) || "no body";
  return { ...turnError(code, `HTTP ${status}: ${what}`), status };
}
