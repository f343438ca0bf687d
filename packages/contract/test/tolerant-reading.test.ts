import { expect, it } from "vitest";
import { isReadAgUiEvent, isReadAgUiRequest } from "../src/generated/guards.ts";
import { dropNullsAndUnknownVariants } from "../src/index.ts";

/** A write to any part of the result throws. */
const frozen = (value) => JSON.parse(JSON.stringify(value), (_, part) => Object.freeze(part));
const ids = { threadId: "t", runId: "r" };
const text = { type: "text", text: "Hi" };
const clean = (request) => dropNullsAndUnknownVariants(isReadAgUiRequest, frozen(request));

it("drops nulls for absent fields and newer variants at any depth, from a copy", () => {
  const content = [{ type: "hologram" }, { ...text, id: null }];
  const messages = [{ role: "narrator" }, { id: "1", role: "user", name: null, content }];
  expect(clean({ ...ids, messages, tools: null })).toStrictEqual({
    ...ids,
    messages: [{ id: "1", role: "user", content: [text] }],
  });
});

it("keeps the nulls that are data, or whose field it does not know", () => {
  const kept = { ...ids, messages: [], state: { filter: null }, newer: null };
  expect(clean({ ...kept, tools: null })).toStrictEqual(kept);
});

it("leaves any other fault at the path where it was sent", () => {
  const request = { ...ids, runId: null, messages: [{ role: "narrator" }, { role: "user" }] };
  expect(clean(request)).toStrictEqual(request);
});

it("gives undefined for an event of a newer type, but not for one with no type", () => {
  expect(dropNullsAndUnknownVariants(isReadAgUiEvent, { type: "NEWER" })).toBeUndefined();
  expect(dropNullsAndUnknownVariants(isReadAgUiEvent, { type: 1 })).toEqual({ type: 1 });
});

it("keeps a key named __proto__ as a key", () => {
  const event = JSON.parse('{"type":"RAW","event":1,"source":null,"__proto__":{"source":"x"}}');
  const cleaned = dropNullsAndUnknownVariants(isReadAgUiEvent, event);
  expect(Object.keys(cleaned)).toEqual(["type", "event", "__proto__"]);
  expect(cleaned.source).toBeUndefined();
});
