import { RunClock } from "@mi-wire/stream";
import { defineRule } from "../../rule.ts";
import { finished, started, timed } from "../../samples.ts";
import { seconds } from "../../wording.ts";

export default defineRule({
  id: "sse/buffered",
  severity: "warning",
  summary: "A whole run arrived at once, after a wait.",
  why: "A producer sends RUN_STARTED before it does any work. When that frame arrives late and together with the last, something held the stream back, which cancels every gain of streaming. Only a timed capture shows it.",
  hint: "Send X-Accel-Buffering: no. In nginx, set proxy_buffering off and proxy_http_version 1.1 on every hop, and do not gzip text/event-stream. In the server, flush after each frame.",
  examples: () => ({
    bad: timed([9000, started], [9001, { type: "STATE_SNAPSHOT", snapshot: {} }], [9002, finished]),
    good: timed([80, started], [4000, { type: "STATE_SNAPSHOT", snapshot: {} }], [9002, finished]),
  }),
  create: (report) => {
    const clock = new RunClock();
    return {
      timed(event, at) {
        clock.tick(event, at);
        if ((event.type !== "RUN_FINISHED" && event.type !== "RUN_ERROR") || !clock.wasBuffered)
          return;
        report({
          message: `Nothing arrived for ${seconds(clock.startedAfter)}, and then the whole run came at once.`,
          cause: "",
        });
      },
    };
  },
});
