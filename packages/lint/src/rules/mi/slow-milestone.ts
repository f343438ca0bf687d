import { LATENCY_TARGETS } from "@mi-wire/contract";
import { RunClock } from "@mi-wire/stream";
import { defineRule, type Report } from "../../rule.ts";
import { finished, intent, started, timed } from "../../samples.ts";
import { seconds } from "../../wording.ts";

export default defineRule({
  id: "mi/slow-milestone",
  severity: "warning",
  summary: "A milestone arrives later than its target.",
  why: `From the moment the user sends: ${LATENCY_TARGETS.map(({ id, name, ms }) => `${id} ${name} in ${seconds(ms)}`).join(", ")}. Only a timed capture shows it.`,
  hint: "Send RUN_STARTED before any work, and the intent, chart frame and opening words before the query.",
  examples: () => ({
    bad: timed([90, started], [3790, intent], [5000, finished]),
    good: timed([90, started], [700, intent], [5000, finished]),
  }),
  create(report, context) {
    const clock = new RunClock();
    let missed: Report[] = [];
    return {
      timed(event, at) {
        const target = clock.tick(event, at);
        if (!target || clock.elapsed <= target.ms) return;
        const { id, name, milestone, ms } = target;
        missed.push({
          message: `${id} (${name}): ${milestone} arrived after ${seconds(clock.elapsed)}, and the target is ${seconds(ms)}.`,
          place: context.place,
        });
      },
      runEnd() {
        // Buffering is one cause, however many targets it costs.
        for (const found of missed) report({ ...found, cause: clock.wasBuffered ? "" : undefined });
        missed = [];
      },
    };
  },
});
