import { type ScreenWidget, tableOf } from "@mi-wire/client";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Wording } from "../model/wordings.ts";
import { type Grid, isPlottable } from "./chart-config.ts";
import { Scroller } from "./pane.tsx";
import { Plot } from "./plot.tsx";

const MOST_ROWS = 200;

export function WidgetCard({
  widget,
  wording,
}: {
  widget: ScreenWidget;
  wording: Wording;
}): JSX.Element {
  // A widget keeps its identity while text streams, which spares the chart every word.
  return useMemo(() => {
    const { state, chart, code } = widget;
    const table = tableOf(widget);
    const { format, labels } = wording;
    const rows = table?.rows ?? [];
    const basis = format.basis(widget.basis);
    return (
      <figure class="sim-widget" data-state={state} data-chart={chart}>
        <figcaption>{table?.title ?? "Chart"}</figcaption>
        {state === "loading" && (
          <div class="sim-skeleton" role="img" aria-label="Waiting for data" />
        )}
        {state === "ready" && table && (
          <Drawing grid={{ chart, table: { ...table, rows: rows.slice(0, MOST_ROWS) }, wording }} />
        )}
        {state === "empty" && <p class="sim-empty">No rows match.</p>}
        {state === "failed" && (
          <p class="sim-end-notice">{code ? format.error(code) : "This chart did not load."}</p>
        )}
        {(table?.truncated || rows.length > MOST_ROWS) && (
          <p class="sim-muted">Only the first rows are shown.</p>
        )}
        {basis && (
          <p class="sim-basis" lang={labels.language}>
            {basis}
          </p>
        )}
      </figure>
    );
  }, [widget, wording]);
}

function Drawing({ grid }: { grid: Grid }): JSX.Element {
  const isKpi = grid.chart === "kpi" && grid.table.rows.length === 1;
  if (!isKpi && !isPlottable(grid)) return <Table grid={grid} />;
  return (
    <>
      {isKpi ? <Kpi grid={grid} /> : <Plot grid={grid} />}
      <details>
        <summary>Show as a table</summary>
        <Table grid={grid} />
      </details>
    </>
  );
}

function Kpi({ grid: { table, wording } }: { grid: Grid }): JSX.Element {
  return (
    <dl class="sim-kpi">
      {table.columns.map((column) => (
        <div key={column.id}>
          <dt>{column.label ?? column.id}</dt>
          <dd>{wording.format.cell(table.rows[0]?.[column.id], column)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Table({ grid: { table, wording } }: { grid: Grid }): JSX.Element {
  return (
    <Scroller label={`${table.title ?? "Chart"}: table`} class="scrolls-sideways">
      <table>
        <thead>
          <tr>
            {table.columns.map(({ id, type, label }) => (
              <th key={id} scope="col" data-type={type}>
                {label || id}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((row, index) => (
            <tr key={index}>
              {table.columns.map((column) => (
                <td key={column.id} data-type={column.type}>
                  {wording.format.cell(row[column.id], column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
