import { foldSse, tableOf } from "@mi-wire/client";
import { toWidgetData, toWidgetSpec } from "@mi-wire/contract";
import { lint } from "@mi-wire/lint";
import { describe, expect, test, vi } from "vitest";
import { emitter, relay } from "../src/index.ts";
import { served } from "./support/serve.ts";

// The dashboard's adapter, made to refuse some values as a real one may.
vi.mock("../../contract/src/dashboard/adapter.ts", async (importOriginal) => {
  const { adapter } = await importOriginal();
  function refusing(convert, marker) {
    return (...values) => {
      if (JSON.stringify(values).includes(marker)) throw new RangeError("Too strange.");
      return convert(...values);
    };
  }
  return {
    adapter: {
      ...adapter,
      readSpec: refusing(adapter.readSpec, "Bad spec"),
      readData: refusing(adapter.readData, "Bad data"),
      writeData: refusing(adapter.writeData, "Never empty"),
    },
  };
});

const frame = { type: "kpi", columns: [{ id: "spend", type: "number" }], y: ["spend"] };
const specOf = (title) => toWidgetSpec({ ...frame, title });
const widgetData = toWidgetData({ ...frame, rows: [{ spend: 5 }] });
const widget = (value) => ({ type: "CUSTOM", name: "mi.widget", value });

function wireOf(...titles) {
  const ids = { threadId: "t", runId: "r" };
  const events = [
    { type: "RUN_STARTED", ...ids, protocolVersion: "1.0" },
    { type: "CUSTOM", name: "mi.intent", value: { intent: "data_question" } },
    ...titles.flatMap((title) => [
      widget({ phase: "spec", widgetId: title, widgetSpec: specOf(title) }),
      widget({ phase: "data", widgetId: title, widgetData, basis: {} }),
    ]),
    { type: "RUN_FINISHED", ...ids },
  ];
  return events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
}

const statesOf = ({ status, widgets }) => [status, ...widgets.map(({ state }) => state)];

describe.each(["Bad spec", "Bad data"])("a chart that the adapter refuses: %s", (title) => {
  const wire = wireOf(title, "Good");

  test("fails alone in the client", () => {
    const [turn] = foldSse(wire).turns;
    expect(statesOf(turn)).toEqual(["finished", "failed", "ready"]);
    expect(turn.widgets.map((each) => tableOf(each)?.rows.length ?? 0)).toEqual([0, 1]);
  });

  test("fails alone in the relay, whose stream stays clean", async () => {
    const headers = { "content-type": "text/event-stream" };
    const fetch = async () => new Response(wire, { headers });
    const { turn, errors } = await served(relay({ url: "http://localhost/", fetch }));
    expect(statesOf(turn)).toEqual(["finished", "failed", "ready"]);
    expect(errors).toEqual([]);
  });

  test("is one finding, with the adapter's reason", () => {
    expect(lint(wire).findings).toMatchObject([
      { rule: "mi/widget-mismatch", message: expect.stringContaining("Too strange.") },
    ]);
  });
});

test("notFound fails only the chart for which the adapter cannot write empty data", async () => {
  const { turn, errors } = await served(
    emitter((run) => {
      run.intent({ intent: "data_question" });
      run.widget(specOf("Never empty"));
      run.widget(specOf("Good"));
      return run.notFound("I found none.");
    }),
  );
  expect(statesOf(turn)).toEqual(["finished", "failed", "empty"]);
  expect(errors).toEqual([]);
});
