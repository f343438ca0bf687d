import { Mismatch } from "../../match.ts";

/** Only a BFF that fails is waited for this long. */
const PATIENCE_S = 8;

/** `fault` is the verdict if the event does not come. */
export function patiently<Result>(event: Promise<Result>, fault: string): Promise<Result> {
  let timer: NodeJS.Timeout;
  const late = new Promise<never>((_, reject) => {
    const giveUp = (): void => reject(new Mismatch(`${fault} within ${PATIENCE_S} s.`));
    timer = setTimeout(giveUp, PATIENCE_S * 1000);
  });
  return Promise.race([event, late]).finally(() => clearTimeout(timer));
}
