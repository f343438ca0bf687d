import { expect, it } from "vitest";
import { applyPatch, PatchError } from "../src/index.ts";

const document = () => ({ list: [1, 2], "a/b": { "m~n": 1 }, other: {} });

it.each([
  [[{ op: "add", path: "/list/1", value: 9 }], { list: [1, 9, 2] }],
  [[{ op: "add", path: "/list/-", value: 9 }], { list: [1, 2, 9] }],
  [[{ op: "remove", path: "/list/0" }], { list: [2] }],
  [[{ op: "replace", path: "/a~1b/m~0n", value: null }], { "a/b": { "m~n": null } }],
  [[{ op: "move", from: "/list/0", path: "/list/1" }], { list: [2, 1] }],
  [[{ op: "test", path: "/list", value: [1, 2] }], {}],
  [
    [
      { op: "add", path: "/list/-", value: 3 },
      { op: "copy", from: "/list", path: "/twin" },
      { op: "remove", path: "/twin/0" },
    ],
    { list: [1, 2, 3], twin: [2, 3] },
  ],
])("applies %j, sharing what it does not touch", (patch, changes) => {
  const before = document();
  const after = applyPatch(before, patch);
  expect(after).toEqual({ ...document(), ...changes });
  expect(before).toEqual(document());
  expect(after.other).toBe(before.other);
});

it.each([
  { op: "replace", path: "/absent", value: 1 },
  { op: "add", path: "/list/3", value: 1 },
  { op: "add", path: "/list/01", value: 1 },
  { op: "replace", path: "/list/length", value: 0 },
  { op: "add", path: "/__proto__/polluted", value: 1 },
  { op: "move", from: "/other", path: "/other/inner" },
  { op: "test", path: "/other", value: [] },
])("refuses %j", (operation) => {
  expect(() => applyPatch(document(), [operation])).toThrow(PatchError);
});

it("treats __proto__ as a key, and the empty pointer as the root", () => {
  const patched = applyPatch({}, [{ op: "add", path: "/__proto__", value: { polluted: true } }]);
  expect(JSON.stringify(patched)).toBe('{"__proto__":{"polluted":true}}');
  expect(applyPatch({}, [{ op: "replace", path: "", value: 0 }])).toBe(0);
});

it("refuses a patch that doubles the state without end", () => {
  const doublings = Array.from({ length: 40 }, (_, index) => ({
    op: "copy",
    from: "",
    path: `/${index}`,
  }));
  expect(() => applyPatch({}, doublings)).toThrow("too large to copy");
});
