import { expect, it } from "vitest";
import { RunModel } from "../src/index.ts";

const custom = (name, value) => ({ type: "CUSTOM", name, value });

it("checks payloads but keeps none, unless the run starts with a list for them", () => {
  const issues = [];
  const onServer = new RunModel((issue) => issues.push(issue));
  const onScreen = new RunModel(() => {}, { payloads: [] });
  for (const run of [onServer, onScreen]) {
    run.apply(custom("acme.state", 1));
    run.apply(custom("mi.followups", { questions: 5 }));
  }
  expect(onServer.payloads).toBeUndefined();
  expect(issues).toEqual([{ kind: "invalid-payload", detail: "mi.followups" }]);
  expect(onScreen.payloads.all).toEqual([{ name: "acme.state", value: 1 }]);
});
