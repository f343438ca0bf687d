import { type ScreenWidget, type TableCell, tableOf } from "@mi-wire/client";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Wording } from "../model/wordings.ts";
import { type Grid, isHighlighted, isPlottable } from "./chart-config.ts";
import { Scroller } from "./pane.tsx";
import { Plot } from "./plot.tsx";

const MOST_ROWS = 200;

export function WidgetCard({
  widget,
  wording,
  highlighted,
}: {
  widget: ScreenWidget;
  wording: Wording;
  highlighted: TableCell[] | undefined;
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
          <Drawing
            grid={{
              chart,
              table: { ...table, rows: rows.slice(0, MOST_ROWS) },
              wording,
              highlighted,
            }}
          />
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
  }, [widget, wording, highlighted]);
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

function Kpi({ grid }: { grid: Grid }): JSX.Element {
  const { table, wording } = grid;
  return (
    <dl class="sim-kpi">
      {table.columns.map((column) => (
        <div key={column.id}>
          <dt>{column.label ?? column.id}</dt>
          <dd data-highlighted={isHighlighted(grid, 0, column)}>
            {wording.format.cell(table.rows[0]?.[column.id], column)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Table({ grid }: { grid: Grid }): JSX.Element {
  const { table, wording } = grid;
  const element = useRef<HTMLTableElement>(null);

  // A wide table may have the highlighted cell out of sight.
  useLayoutEffect(() => {
    const cell = element.current?.querySelector('[data-highlighted="true"]');
    const box = element.current?.parentElement;
    if (!cell || !box) return;
    const [inner, outer] = [cell.getBoundingClientRect(), box.getBoundingClientRect()];
    box.scrollBy({
      left: Math.min(inner.left - outer.left, Math.max(0, inner.right - outer.right)),
    });
  }, [grid.highlighted]);

  return (
    <Scroller label={`${table.title ?? "Chart"}: table`} class="scrolls-sideways">
      <table ref={element}>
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
                <td
                  key={column.id}
                  data-highlighted={isHighlighted(grid, index, column)}
                  data-type={column.type}
                >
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
