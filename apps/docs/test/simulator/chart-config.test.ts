import { createFormatter } from "@mi-wire/client/format";
import { de } from "@mi-wire/client/labels/de";
import { afterEach, expect, test, vi } from "vitest";
import { chartConfig } from "../../src/simulator/ui/chart-config.ts";

afterEach(() => vi.unstubAllEnvs());

test("a time axis has one place for each instant, also when the clocks go back", () => {
  vi.stubEnv("TZ", "Europe/Berlin");
  const table = {
    type: "line",
    columns: [
      { id: "hour", type: "datetime" },
      { id: "site", type: "string" },
      { id: "orders", type: "number" },
    ],
    x: "hour",
    y: ["orders"],
    series: "site",
    rows: [
      { hour: "2026-10-25T02:00:00+02:00", site: "Köln", orders: 1 },
      { hour: "2026-10-25T02:00:00+01:00", site: "Köln", orders: 2 },
      { hour: "2026-10-25T01:00:00Z", site: "Leeds", orders: 3 },
    ],
  };
  const wording = { labels: de, format: createFormatter(de) };
  const { data, options } = chartConfig({ chart: "line", table, wording }, {});
  expect(data.labels).toEqual(["25.10.2026, 02:00", "25.10.2026, 02:00"]);
  expect(data.datasets.map((series) => series.data)).toEqual([
    [1, 2],
    [null, 3],
  ]);
  const highlighted = [{ row: 2, column: "orders" }];
  const { datasets } = chartConfig({ chart: "line", table, wording, highlighted }, {}).data;
  expect(datasets.map(({ pointRadius }) => pointRadius.map(Boolean))).toEqual([
    [false, false],
    [false, true],
  ]);
  expect(options.scales.x.ticks.callback(0)).toEqual(["02:00", "25. Okt."]);
});
