import type {
  Figure,
  ReadBasis,
  ReadFact,
  ReadIntent,
  ReadTable,
  ReadTableFrame,
} from "@mi-wire/contract";
import { KnownValues } from "../../numbers/known-values.ts";

type Source = NonNullable<Figure["source"]>;

interface Chart {
  widgetId: string;
  /** Set for a chart of an earlier turn. Those are added newest first. */
  runId?: string;
  table: ReadTable;
  basis?: ReadBasis;
  facts?: ReadFact[];
}

/** Everything that may back a figure in one run. */
export class FigureSources {
  charts: Chart[] = [];
  others: { source: Source; values: KnownValues }[] = [];

  addChart(chart: Chart): void {
    this.charts.push(chart);
    const { widgetId, runId, basis: { records, entities = [], excluded = [] } = {} } = chart;
    const place = runId === undefined ? { widgetId } : { widgetId, runId };
    for (const { id, value } of chart.facts ?? [])
      this.#addValue({ kind: "fact", ...place, factId: id }, value);
    for (const counted of [records, ...entities, ...excluded])
      if (counted) this.#addValue({ kind: "basis", ...place }, counted.count);
  }

  removeChart(widgetId: string): void {
    const stays = (item: { widgetId?: string; runId?: string }): boolean =>
      item.widgetId !== widgetId || item.runId !== undefined;
    this.charts = this.charts.filter(stays);
    this.others = this.others.filter(({ source }) => stays(source));
  }

  addFacts(facts: ReadFact[]): void {
    for (const { id, value } of facts) this.#addValue({ kind: "fact", factId: id }, value);
  }

  addParams(params: Record<string, unknown>): void {
    for (const [factId, value] of Object.entries(params)) {
      if (typeof value === "number") this.#addValue({ kind: "params", factId }, value);
      else this.#addText({ kind: "params", factId }, JSON.stringify(value) ?? "");
    }
  }

  addUserText(text: string): void {
    this.#addText({ kind: "user" }, text);
  }

  addIntent({ limit, filters = [] }: ReadIntent): void {
    this.#addText(
      { kind: "intent" },
      [limit, ...filters.flatMap(({ values }) => values)].join("; "),
    );
  }

  addSpec(widgetId: string, { title, columns }: ReadTableFrame): void {
    this.#addText(
      { kind: "spec", widgetId },
      [title, ...columns.map(({ label }) => label)].join("; "),
    );
  }

  addToolResult(content: string): void {
    this.#addText({ kind: "tool" }, content, "rounded");
  }

  #addValue(source: Source, value: number): void {
    const values = new KnownValues("rounded");
    values.addNumber(value);
    this.others.push({ source: { ...source, value }, values });
  }

  #addText(source: Source, text: string, mode: "same" | "rounded" = "same"): void {
    const values = new KnownValues(mode);
    values.addText(text);
    this.others.push({ source, values });
  }
}
