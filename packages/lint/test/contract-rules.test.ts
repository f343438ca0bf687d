import { describe, expect, it } from "vitest";
import {
  asked,
  custom,
  data,
  finished,
  intent,
  run,
  say,
  spec,
  sse,
  started,
  step,
  timed,
} from "../src/samples.ts";
import { brief, findingsOf } from "./support/check.ts";

const deltas = (...parts) => [say("")[0], parts.map((delta) => say(delta)[1]), say("")[2]];
const question = (content) => ({ messages: [{ id: "u1", role: "user", content }] });
const second = (frame) => custom("mi.widget", { ...frame.value, widgetId: "w2" });

describe("rule 3", () => {
  it.each([
    ["framing", run(intent, spec, say("Your top 5 suppliers for Q3 2026."), data()), []],
    [
      "a number split over deltas",
      run(intent, spec, deltas("Up ", "1", "2", "%."), data()),
      ["mi/number-before-data@5"],
    ],
    [
      "a bare quantity",
      run(intent, spec, say("I found 214 suppliers."), data()),
      ["mi/number-before-data@4?"],
    ],
    [
      "the user's own value",
      asked(
        run(intent, spec, say("Orders above $5 million."), data()),
        question("Orders over $5M?"),
      ),
      [],
    ],
    [
      "text alone, after its query",
      run(intent, step("query_data"), say("Up 12%.")),
      ["mi/ungrounded-number@5?"],
    ],
    [
      "text alone, before its query",
      run(intent, say("Up 12%."), step("query_data")),
      ["mi/number-before-data@3"],
    ],
    [
      "a finished query with a widget owed",
      run(intent, spec, step("query_data"), say("Up 12%."), data()),
      ["mi/number-before-data@6"],
    ],
    [
      "a general question",
      run(custom("mi.intent", { intent: "general_question" }), say("VAT is 19%.")),
      [],
    ],
    [
      "a refusal",
      sse(started, intent, say("I can't apply a 12% cut."), {
        ...finished,
        result: { answer: "refused" },
      }),
      [],
    ],
    [
      "a failed run",
      sse(started, intent, say("Up 12%."), { type: "RUN_ERROR", message: "x", code: "internal" }),
      ["mi/number-before-data@3"],
    ],
    [
      "an echoed user message",
      run(intent, { ...say("")[0], role: "user" }, say("Up 12%?").slice(1), step("query_data")),
      [],
    ],
    [
      "a pending widget's value",
      run(intent, spec, second(spec), data(), say("It was $7.5 million."), second(data(7_500_000))),
      ["mi/number-before-data@6"],
    ],
  ])("%s", (_, example, expected) => {
    expect(brief(example)).toEqual(expected);
  });

  it("finds each number once in a message longer than its buffer", () => {
    const sentences = Array.from({ length: 4000 }, (_, index) => [
      `Spend at this site rose by ${index}`,
      ".5% on the year. ",
    ]);
    const found = findingsOf(run(intent, spec, deltas(...sentences.flat()), data()));
    expect(found.map(({ frame }) => frame)).toEqual(sentences.map((_, index) => 4 + 2 * index));
  });
});

describe("rule 6", () => {
  const failed = (code, message) => brief(sse(started, { type: "RUN_ERROR", code, message }));

  it.each([
    ["REFUSED", "x"],
    ["outOfScope", "x"],
    ["not-found", "x"],
    ["NO_RESULTS", "x"],
    ["internal", "Nothing found for this supplier."],
    ["internal", "Sorry, I can’t help with that"],
    ["query_failed", "No matching invoices"],
    ["internal", "That is outside my scope."],
    [undefined, "Request refused"],
    ["MODEL_REFUSED", "x"],
    ["OUT_OF_DOMAIN", "x"],
    ["content_filter", "x"],
    ["cannot_answer", "x"],
    ["nodatafound", "x"],
    ["internal", "The model declined the request"],
    ["internal", "I can only answer questions about spend."],
    ["internal", "No results from the query"],
    ["internal", "I don't have any data on that."],
    ["internal", "Keine Rechnungen gefunden"],
  ])("%s, %s is an answer", (code, message) => {
    expect(failed(code, message)).toEqual(["mi/refusal-as-error@1"]);
  });

  it.each([
    "Connection refused",
    "connect ECONNREFUSED 127.0.0.1:8000",
    "Table spend_2026 not found",
    "The agent refused the connection",
    "No data received for 30 s",
    "Model gpt-x not found",
    "Not Found: /v1/chat",
    "No healthy upstream found",
    "Certificate not found",
    "Query timed out after 30 s; 0 rows read",
    "Verbindung abgelehnt",
    "Connexion refusée",
  ])("%s is a failure", (message) => expect(failed("upstream_unavailable", message)).toEqual([]));
});

describe("rule 8", () => {
  const paths = (fields) =>
    findingsOf(asked(run(intent), fields)).map(({ rule, path }) => `${rule} ${path}`);

  it.each([
    [{ tenantId: "a" }, "$.tenantId"],
    [{ state: { session: [{ USER_ID: 1 }] } }, "$.state.session[0].USER_ID"],
    [{ forwardedProps: { "X-Tenant-ID": "a" } }, '$.forwardedProps["X-Tenant-ID"]'],
    [{ forwardedProps: { user: { userId: 1 } } }, "$.forwardedProps.user"],
    [{ state: { organization: "a" } }, "$.state.organization"],
    [{ state: { auth: { principal: "a" } } }, "$.state.auth.principal"],
    [{ state: { filters: { tenantId: "a" } } }, "$.state.filters.tenantId"],
    [{ state: { filters: { currentOrg: "a" } } }, "$.state.filters.currentOrg"],
    [{ context: [{ description: "Current user", value: "a" }] }, "$.context[0].description"],
  ])("finds %j", (fields, path) => {
    expect(paths(fields)).toEqual([`mi/identity-in-input ${path}`]);
  });

  it.each([
    "customerTenantId",
    "userPrincipalName",
    "user_info",
    "signedInUser",
    "tenant[id]",
    "ID of the current user",
    "The user's tenant",
  ])("takes %s for an identity", (description) => {
    expect(paths({ context: [{ description, value: "a" }] })).toEqual([
      "mi/identity-in-input $.context[0].description",
    ]);
  });

  it("leaves other names alone", () => {
    expect(
      paths({
        state: { userAgent: "x", supplierId: 1, maintenant: 1, activeUsers: 9, multiTenant: true },
        context: [{ description: "User's open page", value: "" }],
      }),
    ).toEqual([]);
  });
});

describe("approvals", () => {
  it("needs the action in the interrupt's metadata", () => {
    const interrupt = {
      id: "i1",
      reason: "confirmation",
      message: "Expedite?",
      responseSchema: {},
      metadata: {},
    };
    const ended = (metadata) =>
      sse(started, intent, {
        ...finished,
        outcome: { type: "interrupt", interrupts: [{ ...interrupt, metadata }] },
      });
    expect(brief(ended({}))).toEqual(["mi/invalid-payload@2"]);
    expect(
      brief(ended({ "mi.approval": { action: "not_a_registered_action", params: {} } })),
    ).toEqual(["mi/unknown-id@2"]);
    expect(brief(ended({ "mi.approval": { action: "expedite_order", params: {} } }))).toEqual([]);
  });

  it("needs a decision in a resolved entry, and no intent in the resumed run", () => {
    const resumed = (payload) =>
      brief(
        asked(run(step("assess_impact")), {
          resume: [{ interruptId: "i1", status: "resolved", payload }],
        }),
      );
    expect(resumed({ approved: false })).toEqual([]);
    expect(resumed({ approved: "yes" })).toEqual(["mi/invalid-payload"]);
  });
});

it("reports the longest silence and the time of a cut", () => {
  const [found] = findingsOf(timed([50, started], [600, intent], [15_000, step("query_data")[0]]));
  expect(found.message).toContain("came at 15 s, and the longest silence was 14.4 s");
});
