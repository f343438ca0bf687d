import { type Intent, type StepId, toWidgetData, toWidgetSpec } from "@mi-wire/contract";
import type { Topic } from "../content/topic.ts";
import type { Script } from "../script.ts";

const PLAN_MS = 450;

export function classify(script: Script, intent: Intent): void {
  script.step("classify_intent", script.timings.classifierMs, () => script.intent(intent));
}

/** Everything up to the data: the intent, the chart frames, and opening words during the query. */
export function fetchData(script: Script, topic: Topic, step: StepId = "query_data"): void {
  classify(script, topic.intent);
  script.step("plan_query", PLAN_MS, () => openCharts(script, topic));
  script.together(
    () => script.step(step, script.timings.queryMs, () => fillCharts(script, topic)),
    () => script.say(topic.opening),
  );
}

/** The same work in one call, which has nothing to tell until its query returns. */
export function fetchDataUnsplit(script: Script, topic: Topic): void {
  script.step("classify_intent", script.timings.classifierMs);
  script.step("plan_query", PLAN_MS);
  script.together(
    () =>
      script.step("query_data", script.timings.queryMs, () => {
        script.intent(topic.intent);
        openCharts(script, topic);
        fillCharts(script, topic);
      }),
    () => script.say(topic.opening),
  );
}

function openCharts(script: Script, { charts }: Topic): void {
  for (const { name, frame } of charts) {
    script.widget({ phase: "spec", widgetId: script.id(name), widgetSpec: toWidgetSpec(frame) });
  }
}

function fillCharts(script: Script, { charts }: Topic): void {
  for (const { name, frame, result } of charts) {
    const widgetId = script.id(name);
    if (result) {
      const { rows, ...grounds } = result;
      const widgetData = toWidgetData({ ...frame, rows });
      script.widget({ phase: "data", widgetId, widgetData, ...grounds });
    } else script.widget({ phase: "error", widgetId, code: "query_failed" });
  }
}
