import { foldSse } from "@mi-wire/client";
import { expect, it } from "vitest";
import { createHandler, emitter } from "../src/index.ts";

async function play(answer) {
  const logged = [];
  const handler = createHandler({
    authenticate: () => ({ tenantId: "t", userId: "u" }),
    agent: emitter(answer),
    log: (entry) => logged.push(entry),
  });
  const body = JSON.stringify({ threadId: "t", runId: "r", protocolVersion: "1.0", messages: [] });
  const headers = { "content-type": "application/json" };
  const response = await handler(
    new Request("http://localhost/", { method: "POST", headers, body }),
  );
  return { turn: foldSse(await response.text()).turns[0], logged };
}

it.each([
  [undefined, "cannot be written as JSON"],
  [{ id: 1n }, "cannot be written as JSON"],
  [{ sites: new Set(["a"]) }, "a Set as an array"],
  [new Map([["a", 1]]), "Send a Map as an object"],
  [{ share: Number.NaN }, "$.share is not a finite number"],
])("refuses a value that JSON would lose: %o", async (value, message) => {
  const { logged } = await play((run) => run.send("acme.hint", value));
  expect(logged[0].error.message).toContain(message);
});

it("sends a held payload as it was when it was sent", async () => {
  const { turn } = await play(async (run) => {
    run.intent({ intent: "data_question" });
    const questions = ["Why 37%?"];
    run.send("mi.followups", { questions });
    questions.push("Why 99%?");
    await run.refuse("No.");
  });
  expect(turn.payloads).toEqual([{ name: "mi.followups", value: { questions: ["Why 37%?"] } }]);
});
