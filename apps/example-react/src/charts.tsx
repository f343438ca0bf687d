// biome-ignore-all lint/suspicious/noArrayIndexKey: a widget's rows arrive once and never move.
import type { ReadColumn, ReadTable, ScreenWidget, TableCell } from "@mi-wire/client";
import { use } from "react";
import { Words } from "./words.ts";

interface Cells {
  rows: ReadTable["rows"];
  isHighlighted(row: number, column: ReadColumn): boolean;
}

interface Props {
  chart: ScreenWidget["chart"];
  table: ReadTable;
  /** The cells behind the figure that the user is pointing at. */
  highlighted?: TableCell[];
}

/** Put your dashboard's chart component here. A table shows whatever these few cannot. */
export function Chart({ chart, table, highlighted = [] }: Props) {
  const { columns, rows } = table;
  const keys = new Set(highlighted.map(({ row, column }) => `${row} ${column}`));
  const cells: Cells = { rows, isHighlighted: (row, { id }) => keys.has(`${row} ${id}`) };
  const x = columns.find(({ id }) => id === table.x);
  const y = columns.find(({ id }) => id === table.y?.[0]);
  const isOneSeries = table.y?.length === 1 && !table.series;
  if (chart === "bar" && x && y && isOneSeries) return <Bars x={x} y={y} {...cells} />;
  if (chart === "kpi" && rows.length === 1) return <Kpi columns={columns} {...cells} />;
  return <Table columns={columns} {...cells} />;
}

function Bars({ x, y, rows, isHighlighted }: Cells & { x: ReadColumn; y: ReadColumn }) {
  const { format } = use(Words);
  const values = rows.map((row) => Number(row[y.id]) || 0);
  const low = values.reduce((least, value) => Math.min(least, value), 0);
  const high = values.reduce((most, value) => Math.max(most, value), 0);
  const percent = (length: number): string => `${(100 * length) / (high - low || 1)}%`;
  return (
    <ul className="bars">
      {values.map((value, index) => (
        <li key={index} data-highlighted={isHighlighted(index, y)}>
          <span>{format.cell(rows[index]?.[x.id], x)}</span>
          <svg aria-hidden="true">
            <rect
              x={percent(Math.min(value, 0) - low)}
              width={percent(Math.abs(value))}
              height="100%"
              rx="4"
            />
          </svg>
          <span className="number">{format.cell(rows[index]?.[y.id], y)}</span>
        </li>
      ))}
    </ul>
  );
}

function Kpi({ columns, rows: [row], isHighlighted }: Cells & { columns: ReadColumn[] }) {
  const { format } = use(Words);
  return (
    <dl className="kpi">
      {columns.map((column) => (
        <div key={column.id}>
          <dt>{column.label ?? column.id}</dt>
          <dd data-highlighted={isHighlighted(0, column)}>
            {format.cell(row?.[column.id], column)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Table({ columns, rows, isHighlighted }: Cells & { columns: ReadColumn[] }) {
  const { format } = use(Words);
  return (
    <div className="scroll">
      <table>
        <thead>
          <tr>
            {columns.map(({ id, type, label }) => (
              <th key={id} className={type === "number" ? type : undefined}>
                {label ?? id}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {columns.map((column) => (
                <td
                  key={column.id}
                  data-highlighted={isHighlighted(index, column)}
                  className={column.type === "number" ? column.type : undefined}
                >
                  {format.cell(row[column.id], column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
