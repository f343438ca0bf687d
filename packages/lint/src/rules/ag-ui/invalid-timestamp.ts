import { defineRule } from "../../rule.ts";
import { finished, sse, started } from "../../samples.ts";
import { quote } from "../../wording.ts";
import { isTimestamp } from "../shared/shape.ts";

const EARLIEST_MS = Date.UTC(2001, 0);
const LATEST_MS = Date.UTC(2100, 0);
const MS_PER_UNIT = Object.entries({ seconds: 1e3, microseconds: 1e-3, nanoseconds: 1e-6 });

/** The unit, other than milliseconds, in which the timestamp is a time in this century. */
function wrongUnitOf(timestamp: unknown): string | undefined {
  if (typeof timestamp !== "number") return undefined;
  const match = MS_PER_UNIT.find(
    ([, factor]) => timestamp * factor >= EARLIEST_MS && timestamp * factor < LATEST_MS,
  );
  return match?.[0];
}

export default defineRule({
  id: "ag-ui/invalid-timestamp",
  severity: "error",
  summary: "A timestamp is not a whole number of milliseconds.",
  why: "The stock client fails the run on a fraction or an ISO string. Whole seconds or microseconds are only a warning: AG-UI's schema accepts them, but consumers read them as milliseconds.",
  hint: "Send whole milliseconds since 1970, or leave it out. Python: int(time.time() * 1000). Go: time.Now().UnixMilli(). .NET: DateTimeOffset.UtcNow.ToUnixTimeMilliseconds().",
  examples: () => ({
    bad: sse({ ...started, timestamp: 1790000000.25 }, finished),
    good: sse({ ...started, timestamp: 1790000000250 }, finished),
  }),
  create: (report) => ({
    shape(fault) {
      if (!isTimestamp(fault)) return;
      const message = (): string => {
        const unit = wrongUnitOf(fault.value);
        const cause = unit ? ` It is in ${unit}, not milliseconds.` : "";
        return `The timestamp ${quote(fault.value)} is not a safe integer.${cause}`;
      };
      report({ message, path: fault.path, cause: "type" });
    },
    frame({ timestamp }) {
      const unit = Number.isSafeInteger(timestamp) && wrongUnitOf(timestamp);
      if (!unit) return;
      const message = `The timestamp ${timestamp} is in ${unit}, not milliseconds.`;
      report({ message, path: ["timestamp"], cause: "unit", lenient: true });
    },
  }),
});
