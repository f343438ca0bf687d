import { PassThrough, Writable } from "node:stream";
import { afterEach, expect, it, vi } from "vitest";
import { ask } from "../src/ids/ask.ts";

afterEach(() => vi.restoreAllMocks());

/** A user who types the next of `keys` at each prompt. */
function userTypes(keys, isTTY = true) {
  const input = Object.assign(new PassThrough(), { isTTY });
  const screen = new Writable({
    write(text, _, done) {
      if (String(text).includes("The team: ")) setImmediate(() => input.write(keys.shift()));
      done();
    },
  });
  vi.spyOn(process, "stdin", "get").mockReturnValue(input as never);
  vi.spyOn(process, "stderr", "get").mockReturnValue(Object.assign(screen, { isTTY }) as never);
  return ask("--owner", "The team", undefined);
}

it("asks again after a blank answer", async () => {
  await expect(userTypes(["\n", "  \n", " analytics\n"])).resolves.toBe("analytics");
});

it("gives up on Ctrl-C", async () => {
  await expect(userTypes(["\u0003"])).rejects.toThrow("Nothing was changed");
});

it("names the missing option when there is no terminal", async () => {
  await expect(userTypes([], false)).rejects.toThrow("--owner is missing");
});
