import { expect, it } from "vitest";
import { emitter } from "../src/index.ts";
import { kpi, rows, served } from "./support/serve.ts";

const asked = (answer) =>
  served(
    emitter((run) => {
      run.intent({ intent: "data_question" });
      return answer(run);
    }),
  );
const failing = (run) =>
  run.step("query_data", () => Promise.reject(new Error("down"))).catch(() => {});

it("does not take a query that threw for data", async () => {
  const { turn, errors } = await asked(async (run) => {
    await failing(run);
    await run.say("I could not check. Spend rose 37%.");
  });
  expect([turn.text, turn.withheld, errors]).toEqual(["I could not check. Spend rose […].", 1, []]);
});

it("has data when one of two parallel queries worked", async () => {
  const { turn } = await asked(async (run) => {
    await Promise.all([run.step("query_data", () => {}), failing(run)]);
    await run.say("Spend rose 37%.");
  });
  expect(turn.text).toBe("Spend rose 37%.");
});

it("releases a figure that a chart opened after the query bears out", async () => {
  const { story, errors } = await asked(async (run) => {
    await run.say("It is $4,200.");
    await run.step("query_data", () => {});
    run.widget(kpi).data(rows(4200), {});
  });
  expect([story, errors]).toEqual([["[data]", "It is $4,200."], []]);
});

it("does not make an answer in text alone wait behind an early figure", async () => {
  const { story } = await asked(async (run) => {
    await run.say("It is $4,200.");
    await run.step("query_data", () => {});
    await run.say(["It is ", "$9,100."]);
    run.widget(kpi).data(rows(9100), {});
  });
  expect(story).toEqual(["It is […].", "It is ", "$9,100.", "[data]"]);
});
