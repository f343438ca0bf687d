import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { bundle } from "../bundle.ts";
import { compare, type Result } from "../harness.ts";
import { toFrames, turnEvents } from "../workload.ts";

const IN_PAGE = `
  import { createThread } from "@mi-wire/client";
  import { parseBody } from "./floor.ts";
  const respond = async () => {
    const frames = globalThis.chunks.values();
    return new Response(new ReadableStream({ pull(stream) {
      const { done, value } = frames.next();
      done ? stream.close() : stream.enqueue(value);
    } }));
  };
  globalThis.floor = async () => parseBody(await respond(), () => {});
  globalThis.turn = async () => {
    const thread = createThread({ url: "/", fetch: respond });
    thread.subscribe(thread.getSnapshot);
    await thread.send("Top suppliers?");
    if (thread.getSnapshot().turns[0].status !== "finished") throw new Error("The turn did not finish.");
  };`;

export async function measure(): Promise<Result[]> {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], {
    encoding: "utf8",
  }).trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
  });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ type: "module", content: await bundle(IN_PAGE) });
    await page.waitForFunction("globalThis.turn !== undefined");
    const results: Result[] = [];
    for (const [deltas, turns] of [
      [280, 200],
      [2800, 20],
    ] as const) {
      const texts = toFrames(turnEvents(0, { deltas })).map(String);
      await page.evaluate(
        `globalThis.chunks = ${JSON.stringify(texts)}.map((text) => new TextEncoder().encode(text)); 0`,
      );
      const repeated = (name: string) => () =>
        page.evaluate(`(async () => { for (let i = 0; i < ${turns}; i++) await ${name}(); })()`);
      const name = `In Chromium: ${turns} turns of ${deltas} deltas`;
      results.push(
        await compare({
          name,
          baseline: "stream floor",
          clock: "wall",
          run: repeated("turn"),
          runBaseline: repeated("floor"),
        }),
      );
    }
    return results;
  } finally {
    await browser.close();
  }
}
