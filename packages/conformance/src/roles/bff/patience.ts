import { within } from "../../deadline.ts";
import { Mismatch } from "../../match.ts";

/** Only a BFF that fails is waited for this long. */
const PATIENCE_S = 8;

/** `fault` is the verdict if the event does not come. */
export function patiently<Result>(event: Promise<Result>, fault: string): Promise<Result> {
  return within(PATIENCE_S * 1000, event, () => new Mismatch(`${fault} within ${PATIENCE_S} s.`));
}
