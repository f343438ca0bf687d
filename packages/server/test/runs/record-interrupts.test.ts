import { expect, it } from "vitest";
import { memoryRunStore } from "../../src/index.ts";
import { recordInterrupts } from "../../src/runs/approvals/record-interrupts.ts";
import { gate } from "../support/replicas.ts";
import { ask } from "../support/serve.ts";

function recording() {
  const written = [];
  const closed = gate();
  const output = { write: (event) => written.push(event), close: closed.open };
  const store = memoryRunStore();
  const wire = recordInterrupts(output, { store, approvalRetentionMs: 60_000 }, ask, () => {});
  return { wire, written, closed, stored: () => store.get("approvals:t") };
}

// `type` comes last, as nothing may depend on the order of keys.
const interrupted = (params) => ({
  outcome: { interrupts: [{ id: "a", metadata: { params } }], type: "interrupt" },
  type: "RUN_FINISHED",
});

it("stores and sends an interrupt as it was when it was written", async () => {
  const { wire, written, closed, stored } = recording();
  const params = { order: "PO-1" };
  wire.write(interrupted(params));
  params.order = "PO-2";
  wire.close();
  await closed;
  expect(written).toEqual([interrupted({ order: "PO-1" })]);
  expect(await stored()).toContain("PO-1");
});

it("throws at once for an interrupt that cannot be serialised, and keeps nothing of it", async () => {
  const { wire, written, closed, stored } = recording();
  expect(() => wire.write(interrupted({ order: 1n }))).toThrow(TypeError);
  wire.write({ type: "RUN_ERROR" });
  wire.close();
  await closed;
  expect([written, await stored()]).toEqual([[{ type: "RUN_ERROR" }], undefined]);
});
