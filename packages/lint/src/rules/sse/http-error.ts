import { defineRule } from "../../rule.ts";
import { http, run } from "../../samples.ts";
import { clip } from "../../wording.ts";

export default defineRule({
  id: "sse/http-error",
  severity: "error",
  locked: true,
  summary: "The request was answered with an HTTP error.",
  why: "No run started, so there is nothing to check. Clients do not read events from an error response.",
  hint: "Fix what the status names, such as a missing cookie or header, and try again. A failure after the run has started is RUN_ERROR, under status 200.",
  examples: () => ({
    bad: http("401 Unauthorized", "application/json", '{"title":"Session expired"}'),
    good: http("200 OK", "text/event-stream", run().capture),
  }),
  create: (report) => ({
    response(fault) {
      if (fault.kind !== "http-error") return;
      const body = fault.body.trim() ? `: ${clip(fault.body.trim(), 200)}` : ".";
      report({ message: `The server answered with HTTP ${fault.status}${body}` });
    },
  }),
});
