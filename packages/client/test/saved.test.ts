import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { RestoreError, restoreThread } from "../src/index.ts";
import { finished, scripted, started } from "./support/wire.ts";

// Every later release must open this file, so it is never edited.
const version1 = readFileSync(new URL("fixtures/thread-v1.json", import.meta.url), "utf8");

it("opens format version 1 whole, and its approval can still be given", async () => {
  const { thread, requests } = scripted([[started, finished]], restoreThread(version1));
  expect(thread.getSnapshot()).toEqual(JSON.parse(version1).screen);
  await thread.approve("a");
  expect(requests).toMatchObject([
    {
      threadId: "t1",
      messages: [{ id: "u" }, { id: "m" }],
      resume: [{ interruptId: "a", status: "resolved" }],
    },
  ]);
});

it.each([
  [version1.slice(0, 200), "not JSON"],
  ['{"turns":[]}', "not a saved thread"],
  [version1.replace('"version":1', '"version":3'), "format version 3"],
  [version1.replace('"rows":[{"days":4}]', '"rows":4'), "turns[0].widgets"],
  [version1.replace('"awaiting_approval"', '"done"'), "turns[0].status"],
])("names what is wrong with damaged text (%#)", (text, cause) => {
  expect(() => restoreThread(text)).toThrow(RestoreError);
  expect(() => restoreThread(text)).toThrow(cause);
});

it("refuses a thread that is nested too deep to be saved again", () => {
  const deep = `{"extra":${"[".repeat(100_000)}${"]".repeat(100_000)},${version1.slice(1)}`;
  expect(() => restoreThread(deep)).toThrow("it is nested too deep");
});
