import type { ScreenWidget } from "@mi-wire/client";
import type { ChartType, ReadWidgetData, ReadWidgetSpec } from "@mi-wire/contract";
import type { ChartConfiguration, TooltipItem } from "chart.js";
import type { Wording } from "../model/wordings.ts";

/** A filled widget, ready to draw. */
export interface Grid {
  chart: ScreenWidget["chart"];
  spec: ReadWidgetSpec;
  rows: ReadWidgetData["rows"];
  wording: Wording;
}

export interface Theme {
  text: string;
  line: string;
  surface: string;
}

type Column = ReadWidgetSpec["columns"][number];
type Kind = "bar" | "line" | "pie";

const KINDS: Partial<Record<ChartType, Kind>> = {
  bar: "bar",
  line: "line",
  area: "line",
  pie: "pie",
};
// Each stands out from both themes' backgrounds.
const PALETTE = ["#1698ad", "#d9822b", "#8b6fe0", "#4a9e5c", "#d1608f", "#7b8794"];
const colour = (index: number): string => PALETTE[index % PALETTE.length] as string;

function axesOf({ columns, x, y = [] }: ReadWidgetSpec): { x?: Column | undefined; y: Column[] } {
  return {
    x: columns.find(({ id }) => id === x),
    y: columns.filter(({ id, type }) => type === "number" && y.includes(id)),
  };
}

/** A table shows whatever is not. */
export function isPlottable({ chart = "table", spec }: Grid): boolean {
  const { x, y } = axesOf(spec);
  return chart in KINDS && x !== undefined && y.length > 0;
}

interface Series {
  label: string;
  column: Column;
  data: (number | null)[];
}

function seriesOf({ spec, rows, wording: { format } }: Grid): {
  labels: string[];
  series: Series[];
} {
  const { x, y } = axesOf(spec);
  const split = spec.columns.find(({ id }) => id === spec.series);
  const nameIn = (column?: Column) => (row: Grid["rows"][number]) =>
    column ? format.cell(row[column.id], column) : "";
  // With no series, two rows of the same name are still two points.
  const labels = split ? [...new Set(rows.map(nameIn(x)))] : rows.map(nameIn(x));
  const series = [...Map.groupBy(rows, nameIn(split))].flatMap(([name, own]) => {
    const byLabel = new Map(own.map((row) => [nameIn(x)(row), row]));
    const points = split ? labels.map((label) => byLabel.get(label)) : own;
    return y.map((column) => ({
      label: [name, split && y.length === 1 ? "" : (column.label ?? column.id)].join(" ").trim(),
      column,
      data: points
        .map((row) => row?.[column.id])
        .map((cell) => (typeof cell === "number" ? cell : null)),
    }));
  });
  return { labels, series };
}

export function chartConfig(grid: Grid, theme: Theme): ChartConfiguration<Kind, (number | null)[]> {
  const { chart = "table", wording } = grid;
  const type = KINDS[chart] as Kind;
  const { labels, series } = seriesOf(grid);
  const isArea = chart === "area";
  // Names read better beside their bars than slanted under them.
  const isSideways = type === "bar" && axesOf(grid.spec).x?.type === "string";
  const compact = new Intl.NumberFormat(wording.labels.language, {
    notation: "compact",
    maximumSignificantDigits: 3,
    style: series[0]?.column.format === "percent" ? "percent" : "decimal",
  });
  const font = { size: 11 };
  const ticks = { color: theme.text, font, maxRotation: 0 };
  const names = { ticks, grid: { display: false }, border: { color: theme.line } };
  const values = {
    stacked: isArea,
    beginAtZero: chart !== "line",
    ticks: {
      ...ticks,
      maxTicksLimit: 5,
      callback: (value: unknown) => compact.format(Number(value)),
    },
    grid: { color: theme.line },
    border: { display: false },
  };
  const describe = ({ datasetIndex, raw }: TooltipItem<Kind>): string => {
    const { label, column } = series[datasetIndex] as Series;
    return `${label}: ${wording.format.cell(raw as number, column)}`;
  };
  return {
    type,
    data: {
      labels,
      datasets: series.map(({ label, data }, index) => ({
        label,
        data,
        backgroundColor:
          type === "pie"
            ? data.map((_, slice) => colour(slice))
            : `${colour(index)}${isArea ? "99" : ""}`,
        borderColor: type === "pie" ? theme.surface : colour(index),
        borderWidth: type === "bar" ? 0 : 2,
        borderRadius: type === "bar" ? 3 : 0,
        pointRadius: isArea ? 0 : 3,
        fill: isArea && "stack",
      })),
    },
    options: {
      // The clock alone moves things, so that a paused or scrubbed screen is exact.
      animation: false,
      maintainAspectRatio: false,
      indexAxis: isSideways ? "y" : "x",
      interaction: { intersect: type === "pie", axis: isSideways ? "y" : "xy" },
      scales: type === "pie" ? {} : isSideways ? { x: values, y: names } : { x: names, y: values },
      plugins: {
        legend: {
          display: type === "pie" || series.length > 1,
          position: type === "pie" ? "right" : "bottom",
          labels: { color: theme.text, font, boxWidth: 10, boxHeight: 10 },
        },
        tooltip: { callbacks: { label: describe } },
      },
    },
  };
}
