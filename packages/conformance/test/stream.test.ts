import { join } from "node:path";
import { rules } from "@mi-wire/lint";
import { expect, test } from "vitest";
import { loadVectors, runVectors } from "../src/index.ts";
import { lint } from "../src/roles/stream/own.ts";

const vectors = loadVectors([join(import.meta.dirname, "../../../vectors/stream")]);

async function notPassed(lint) {
  const { outcomes } = await runVectors({
    vectors,
    adapter: { roles: ["stream"], capabilities: ["har"], lint },
  });
  return outcomes
    .filter(({ status }) => status !== "passed")
    .map(({ id }) => id.replace("stream/", ""));
}

const reading = (change) => (input) => lint({ ...input, capture: change(input.capture) });
const reporting = (change) => async (input) => ({
  findings: (await lint(input)).findings.flatMap(change),
});

test("our linter passes every vector", async () => {
  expect(await notPassed(lint)).toEqual([]);
});

test("every lint rule is expected by some vector", () => {
  const expected = new Set(vectors.flatMap((vector) => vector.expect.map(({ rule }) => rule)));
  expect(expected).toEqual(new Set(rules.map(({ id }) => id)));
});

test("the order of findings is free", async () => {
  const reversed = async (input) => ({ findings: (await lint(input)).findings.reverse() });
  expect(await notPassed(reversed)).toEqual([]);
});

test.each([
  [
    "translates line ends as it reads",
    reading((text) => text.replace(/\r\n?/g, "\n")),
    ["framing/crlf-live", "framing/lone-cr"],
  ],
  [
    "needs a space after data:",
    reading((text) => text.replace(/^data:\S.*$/gm, "")),
    ["framing/no-space"],
  ],
  [
    "takes a comment for an empty frame",
    reading((text) => text.replace(/^:.*$/gm, "data:")),
    ["framing/comments-and-fields"],
  ],
  [
    "knows ASCII digits alone",
    reading((text) => text.replace(/(?![0-9])\p{Nd}/gu, "")),
    ["figures/japanese", "figures/arabic", "figures/hindi"],
  ],
  [
    "ignores the request",
    (input) => lint({ ...input, request: undefined }),
    ["request/tenant-in-context", "figures/from-the-question"],
  ],
  [
    "ignores the profile",
    (input) => lint({ ...input, profile: "mi" }),
    ["steps/free-in-ag-ui-profile"],
  ],
  [
    "counts frames from 1",
    reporting((found) =>
      found.frame === undefined ? found : { ...found, frame: found.frame + 1 },
    ),
    ["figures/split-across-deltas"],
  ],
  [
    "makes every finding an error",
    reporting((found) => ({ ...found, severity: "error" })),
    ["framing/crlf-file", "figures/bare-integer"],
  ],
  [
    "lists a cause each time that it shows",
    reporting((found) => Array(found.count ?? 1).fill(found)),
    ["framing/empty-pings", "shape/snake-case"],
  ],
])("a checker that %s is caught", async (_, broken, ids) => {
  expect(await notPassed(broken)).toEqual(expect.arrayContaining(ids));
});
