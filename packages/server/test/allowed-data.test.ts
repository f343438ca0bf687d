import { createThread } from "@mi-wire/client";
import { lint } from "@mi-wire/lint";
import { expect, it, vi } from "vitest";
import { emitter } from "../src/index.ts";
import { last, yes } from "./support/replicas.ts";
import { ask, handlerOf, post, served, storeAwaiting } from "./support/serve.ts";

const allow = { state: ["filters", "view"], forwardedProps: ["config"] };
const rulesOf = (body) => lint(JSON.stringify(body)).findings.map(({ rule }) => rule);

/** A real client on a real handler, and the state that the agent got in each run. */
function threadWith(state) {
  const received = [];
  const agent = emitter((run) => void received.push(run.input.state));
  const handler = handlerOf(agent, { allow });
  const thread = createThread({
    url: "https://app.example/copilot",
    screen: { turns: [], state },
    fetch: (url, init) => handler(new Request(url, init)),
  });
  return { thread, received };
}

it.each([
  { filters: { organization: "Halden Group", principal: { min: 5000 }, site: null } },
  { filters: [{ any: [{ organizationId: "O-7" }, { org_name: "Halden" }] }] },
  { view: { selectedSupplier: { organisation: "Halden Group" } } },
])("takes %j from the client to the agent whole, and the linter agrees", async (state) => {
  const { thread, received } = threadWith(state);
  await thread.send("Q");
  expect(received).toEqual([state]);
  expect(rulesOf({ ...ask, state })).toEqual([]);
});

it("passes a decision's payload whole", async () => {
  const payload = { approved: true, supplier: { organization: "Halden Group" } };
  let resume = null;
  const agent = emitter((run) => {
    ({ resume } = run.input);
  });
  await served(agent, {
    store: await storeAwaiting("i"),
    body: { ...ask, resume: [yes("i", payload)] },
  });
  expect(resume[0].payload).toEqual(payload);
});

async function expectRefusal(fields, path) {
  const agent = vi.fn();
  const response = await handlerOf(agent, { allow })(post({ ...ask, ...fields }));
  const { detail } = await response.json();
  expect([response.status, detail.split(" ")[0]]).toEqual([422, path]);
  expect(detail).not.toContain("globex");
  expect(agent).not.toHaveBeenCalled();
}

it.each([
  ["$.state.filters.tenantId", { state: { filters: { tenantId: "globex" } } }],
  ["$.state.filters[1].USER", { state: { filters: [{}, { USER: "globex" }] } }],
  ["$.state.view.organization", { state: { view: { organization: "globex" } } }],
  ["$.forwardedProps.config.org_id", { forwardedProps: { config: { org_id: "globex" } } }],
  ["$.context[0].description", { context: [{ description: "Tenant ID", value: "globex" }] }],
])("refuses %s by its path, and the linter agrees", async (path, fields) => {
  await expectRefusal(fields, path);
  expect(rulesOf({ ...ask, ...fields })).toEqual(["mi/identity-in-input"]);
});

it.each([
  ["$.resume[0].payload.user", { resume: [yes("i", { approved: true, user: "globex" })] }],
  ["$.state.view.__proto__", { state: { view: JSON.parse('{"__proto__":{"a":"globex"}}') } }],
])("refuses %s by its path", (path, fields) => expectRefusal(fields, path));

it.each([
  ["$.state.view.userId", { view: { page: 2, userId: "u7" } }],
  ["$.state.view.__proto__", { view: JSON.parse('{"__proto__":{}}') }],
])("runs without %s only after refusing it, and says so", async (path, refused) => {
  const kept = { filters: { organization: "Halden Group" } };
  const { thread, received } = threadWith({ ...kept, ...refused });
  await thread.send("Q");
  await thread.retry();
  expect([last(thread).status, received]).toEqual(["failed", []]);
  expect(last(thread).error.message).toContain(path);
  await thread.send("Q");
  expect(last(thread)).toMatchObject({ status: "finished", omitted: { stateKeys: ["view"] } });
  expect(thread.getSnapshot().state).toEqual({ ...kept, ...refused });
});

it.each([{ state: ["user"] }, { state: ["organization"] }, { forwardedProps: ["userId"] }])(
  "refuses to start with %j allowed",
  (listed) => {
    expect(() => handlerOf(vi.fn(), { allow: listed })).toThrow(Object.values(listed)[0][0]);
  },
);

it("does not look inside a key that is not allowed", async () => {
  const { thread, received } = threadWith({ view: 1, session: { tenantId: "acme" } });
  await thread.send("Q");
  expect(received).toEqual([{ view: 1 }]);
});

it("fails a turn whose context names the user, and does not drop the entry", async () => {
  const { thread, received } = threadWith({});
  await thread.send("Q", { context: [{ description: "User id", value: "7" }] });
  expect(last(thread).error.message).toContain("$.context[0].description");
  expect(received).toEqual([]);
});
