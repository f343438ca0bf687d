import * as fc from "fast-check";
import library from "fast-json-patch";
import { expect, it } from "vitest";
import { PatchError, PatchedDocument } from "../src/run/json-patch.ts";

function applyPatch(value, patch) {
  const patched = new PatchedDocument(value);
  const error = patched.apply(patch);
  if (error) throw error;
  return patched.snapshot();
}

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

it("agrees with fast-json-patch, applies a patch whole or not at all, and keeps its snapshots", async () => {
  const path = fc.constantFrom(
    ...["/list", "/list/0", "/list/1", "/list/2", "/other", "/other/a", "/other/a/b", "/new"],
  );
  const value = fc.constantFrom(1, null, { b: 2 }, [3]);
  const operation = fc.oneof(
    fc.record({ op: fc.constantFrom("add", "replace", "test"), path, value }),
    fc.record({ op: fc.constant("remove"), path }),
    fc.record({ op: fc.constantFrom("move", "copy"), from: path, path }),
  );
  // The library checks no target for a move or copy, so RFC 6902's own definitions stand in.
  function applyWithLibrary(before, { op, from, path, value }) {
    const step = (to, basic) => library.applyOperation(to, basic, true, false).newDocument;
    if (!from) return step(before, structuredClone({ op, path, value }));
    if (op === "move" && path.startsWith(`${from}/`)) throw new Error("It moves into itself.");
    const withoutSource = step(before, { op: "remove", path: from });
    const moved = structuredClone(library.getValueByPointer(before, from));
    return step(op === "move" ? withoutSource : before, { op: "add", path, value: moved });
  }
  const step = fc.tuple(fc.array(operation, { minLength: 1, maxLength: 3 }), fc.boolean());
  const outcomes = { applied: 0, refused: 0 };
  const property = fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
    const patched = new PatchedDocument(document());
    let expected = document();
    const snapshots = [];
    for (const [patch, isRead] of steps) {
      let applies = true;
      try {
        expected = patch.reduce(applyWithLibrary, expected);
      } catch {
        applies = false;
      }
      outcomes[applies ? "applied" : "refused"]++;
      expect([patched.apply(patch) === undefined, patched.value]).toEqual([applies, expected]);
      if (isRead) snapshots.push([patched.snapshot(), expected]);
    }
    for (const [snapshot, asItWas] of snapshots) expect(snapshot).toEqual(asItWas);
  });
  await fc.assert(property, { seed: 2, numRuns: 1000 });
  expect(Math.min(outcomes.applied, outcomes.refused)).toBeGreaterThan(500);
});

it("copies an object once between two snapshots, however many keys are added", () => {
  const patched = new PatchedDocument({ orders: {} });
  const copies = new Set();
  for (let index = 0; index < 100; index++) {
    patched.apply([{ op: "add", path: `/orders/PO-${index}`, value: index }]);
    copies.add(patched.value.orders);
  }
  expect([copies.size, Object.keys(patched.snapshot().orders).length]).toEqual([1, 100]);
});
