import { join } from "node:path";
import { expect, it } from "vitest";
import { ownAdapter } from "../src/index.ts";
import { describeConformance } from "../src/vitest.ts";

await describeConformance("our validator", {
  // Put your own function here.
  adapter: { roles: ["payload"], validate: ownAdapter.validate },
  patterns: ["payload/basis"],
  // Leave this out to use the vectors that the package ships.
  vectors: [join(import.meta.dirname, "../../../vectors")],
});

it("lints a stream with toConform", () => {
  const request = { threadId: "t", runId: "r", protocolVersion: "1.0", messages: [] };
  const started = { type: "RUN_STARTED", threadId: "t", runId: "r", protocolVersion: "1.0" };
  expect([started, { type: "RUN_FINISHED", threadId: "t", runId: "r" }]).toConform({ request });
  expect(() => expect([started]).toConform()).toThrow("ag-ui/truncated at frame 0");
});
