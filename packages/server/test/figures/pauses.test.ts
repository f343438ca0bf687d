import { toWidgetData } from "@mi-wire/contract";
import { afterEach, describe, expect, it, vi } from "vitest";
import { asked, marksOf, spendSpec } from "./support.ts";

const rows = Array.from({ length: 3000 }, (_, index) => ({
  supplier: `Plant P${index}`,
  spend: 100_003 + index * 1000,
}));
const columns = [
  { id: "supplier", type: "string" },
  { id: "spend", type: "number", format: "currency", currency: "USD" },
];
const largeData = toWidgetData({ type: "bar", columns, rows });

afterEach(() => vi.restoreAllMocks());

describe.each([
  ["no pause", 0],
  ["a pause after every step", 20],
])("a large table, with %s", (_name, stepMs) => {
  async function turnOf(answer) {
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => (now += stepMs));
    return (await asked(answer)).turn;
  }

  it("backs early figures by its first and last rows, and masks the rest", async () => {
    const turn = await turnOf(async (run) => {
      const chart = run.widget(spendSpec);
      await run.say("Plant P0 has $100,003, and Plant P2999 has $3,099,003. Freight is $77.");
      chart.data(largeData, {});
    });
    expect(marksOf(turn)).toEqual(["$100,003 backed", "$3,099,003 backed", "[…] unverified"]);
  });

  it("masks nothing that was written before the next chart began to load", async () => {
    const turn = await turnOf((run) => {
      run.widget(spendSpec).data(largeData, {});
      const message = run.message();
      message.write("Plant P250 has $350,003. And ");
      message.write("Plant P7 has $2,100,003. Next");
      const next = run.widget(spendSpec);
      message.end();
      return new Promise((resolve) => setTimeout(resolve, 100)).then(() =>
        next.data(toWidgetData({ type: "bar", columns, rows: [] }), {}),
      );
    });
    expect(marksOf(turn)).toEqual(["$350,003 backed", "$2,100,003 conflict"]);
  });

  it("masks a figure that lies across two parts of a long follow-up", async () => {
    const lead = `${"Which? ".repeat(584)}Why? `;
    const turn = await turnOf((run) => {
      const chart = run.widget(spendSpec);
      run.send("mi.followups", { questions: [`${lead}$77,123 more?`, "And Plant P1?"] });
      chart.data(largeData, {});
    });
    expect(JSON.stringify(turn)).toContain(JSON.stringify([`${lead}[…] more?`, "And Plant P1?"]));
  });
});
