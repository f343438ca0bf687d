import { execFileSync, spawn } from "node:child_process";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import type { Result } from "../harness.ts";
import { toFrames, turnEvents } from "../workload.ts";

const fromRoot = (path: string): string =>
  fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const CAP = "--max-old-space-size=128";
// Left alone, V8 enlarges its nursery the longer any program runs, whatever that program keeps.
const YOUNG = "--max-semi-space-size=16";
const PRINT_PEAK =
  "--import=data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS*1024))";

function refusal(part: string, input: string): Result {
  const args = [CAP, "--conditions=@mi-wire/source", fromRoot("test/fuzz/drill.ts"), part, input];
  const { message, ms } = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  if (!/longer than|nested more than|is over/.test(message))
    throw new Error(`The ${part} did not refuse the ${input}: ${message}`);
  const name = `Refusal by the ${part}: ${input}`;
  return { name, baseline: "one second", target: 1, unit: "ms", value: ms, baselineValue: 1000 };
}

/** The command's peak resident memory over a piped capture, in which every turn has its own ids. */
async function peakMemory(bytes: number): Promise<number> {
  let turns = 0;
  function* capture(): Generator<Buffer> {
    for (let sent = 0; sent < bytes; ) {
      const turn = Buffer.concat(toFrames(turnEvents(turns++)));
      sent += turn.length;
      yield turn;
    }
  }
  const cli = fromRoot("apps/cli/dist/mi-wire.cjs");
  const command = [process.execPath, CAP, YOUNG, PRINT_PEAK, cli, "lint", "-", "--format=json"];
  // A child's peak starts from its parent's, so a small shell stands between.
  const child = spawn("sh", ["-c", '"$@"; exit', "sh", ...command]);
  const [report, peak] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    pipeline(capture(), child.stdin),
  ]);
  const { runs, errors } = JSON.parse(report).summary;
  if (runs !== turns || errors > 0)
    throw new Error(`Of ${turns} runs, the command read ${runs}, with ${errors} errors.`);
  return Number(peak);
}

export async function measure(): Promise<Result[]> {
  return [
    ...["command", "client", "handler", "relay"].flatMap((part) =>
      ["endless line", "deep nesting", "huge frame", "endless frame"].map((input) =>
        refusal(part, input),
      ),
    ),
    {
      name: "Peak memory of mi-wire lint on 1 GB",
      baseline: "on 100 MB",
      target: 1.25,
      unit: "B",
      value: await peakMemory(1e9),
      baselineValue: await peakMemory(1e8),
    },
  ];
}
