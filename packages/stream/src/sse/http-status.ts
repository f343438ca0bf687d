import type { ErrorCode } from "@mi-wire/contract";

/** The code for an HTTP status that a later request may not get, and nothing for any other. */
export function transientErrorOf(status: number): ErrorCode | undefined {
  if (status === 429) return "rate_limited";
  if (status === 408 || status === 504) return "upstream_timeout";
  return status >= 500 ? "upstream_unavailable" : undefined;
}
