import { type ScreenWidget, tableOf } from "@mi-wire/client";
import { memo, use } from "react";
import { Chart } from "./charts.tsx";
import { Words } from "./words.ts";

/** A widget keeps its identity while text streams, so `memo` spares the chart every token. */
export const WidgetCard = memo(function WidgetCard({ widget }: { widget: ScreenWidget }) {
  const { format, page } = use(Words);
  const { state, chart, code } = widget;
  const table = tableOf(widget);
  const basis = format.basis(widget.basis);
  return (
    <figure className="card" data-state={state}>
      {table?.title && <figcaption>{table.title}</figcaption>}
      {state === "loading" && <div className="skeleton" />}
      {state === "ready" && table && <Chart chart={chart} table={table} />}
      {state === "empty" && <p className="note">{page.noRows}</p>}
      {state === "failed" && <p className="note">{code ? format.error(code) : page.notLoaded}</p>}
      {table?.truncated && <p className="note">{page.partial}</p>}
      {basis && <footer>{basis}</footer>}
    </figure>
  );
});
