import { within } from "../../deadline.ts";
import { Mismatch } from "../../match.ts";

/** Generous, because only a failing BFF makes the runner wait this long. */
const TIMEOUT_S = 8;

/** Waits for `event`, and fails the vector with `fault` if it does not come in time. */
export function waitOrFail<Result>(event: Promise<Result>, fault: string): Promise<Result> {
  return within(TIMEOUT_S * 1000, event, () => new Mismatch(`${fault} within ${TIMEOUT_S} s.`));
}
