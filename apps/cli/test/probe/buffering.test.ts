import { expect, test } from "vitest";
import { judge } from "../../src/probe/buffering.ts";
import { latencyOf } from "../../src/probe/latency.ts";

const came = (at, bytes, frames, midFrame = false, until = at) => ({
  at,
  until,
  bytes,
  frames,
  midFrame,
});

test.each([
  ["an instant answer", "unknown", [came(20, 900, 10)]],
  [
    "an instant answer over a slow link",
    "unknown",
    [came(90, 14000, 60, true), came(180, 9000, 40)],
  ],
  [
    "a late start, then frames",
    "streams",
    [came(2000, 300, 3), came(2500, 80, 1), came(3000, 150, 2)],
  ],
  ["tokens with no pause", "streams", [came(900, 50000, 600, false, 4000), came(4500, 90, 1)]],
  [
    "large frames, each whole",
    "streams",
    [came(9, 90, 1), came(900, 5000, 3), came(1900, 5000, 3), came(2900, 90, 1)],
  ],
  [
    "one huge frame over a slow link",
    "streams",
    [came(9, 90, 1), came(400, 9000, 2, true), came(1400, 9000, 0, true), came(2400, 900, 2)],
  ],
  ["a start, then all at the end", "silent-agent", [came(9, 90, 1), came(5000, 9000, 80)]],
  [
    "blocks of whole frames",
    "blocks",
    [came(1500, 8100, 90), came(3000, 8150, 91), came(3400, 700, 9)],
  ],
  [
    "blocks after a prompt start",
    "blocks",
    [came(9, 90, 1), came(800, 4096, 40, true), came(1600, 4096, 40, true), came(1700, 300, 4)],
  ],
])("%s: %s", (_name, verdict, arrivals) => {
  expect(judge(arrivals, false)).toBe(verdict);
});

test("heartbeats that pass clear the gateway of a run that comes at once", () => {
  expect(judge([came(5000, 900, 10)], true)).toBe("held");
  expect(judge([came(1000, 8, 0), came(5000, 900, 10)], true)).toBe("silent-agent");
});

test("percentiles are by nearest rank, over the runs that had the milestone", () => {
  const runs = Array.from({ length: 20 }, (_, n) => ({ milestones: { P1: (20 - n) * 30 } }));
  const [p1, p2] = latencyOf([...runs, { milestones: {} }]);
  expect(p1).toMatchObject({ reached: 20, p50: 300, p95: 570, met: false });
  expect(p2).toMatchObject({ reached: 0, p50: undefined, met: undefined });
});
