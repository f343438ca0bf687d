import type { ScreenWidget } from "@mi-wire/client";
import { memo, use } from "react";
import { Chart } from "./charts.tsx";
import { Words } from "./words.ts";

/** A widget keeps its identity while text streams, so `memo` spares the chart every token. */
export const WidgetCard = memo(function WidgetCard({ widget }: { widget: ScreenWidget }) {
  const { format, page } = use(Words);
  const { state, chart, spec, data, code } = widget;
  const basis = format.basis(widget.basis);
  return (
    <figure className="card" data-state={state}>
      {spec?.title && <figcaption>{spec.title}</figcaption>}
      {state === "loading" && <div className="skeleton" />}
      {state === "ready" && spec && data && <Chart chart={chart} spec={spec} rows={data.rows} />}
      {state === "empty" && <p className="note">{page.noRows}</p>}
      {state === "failed" && <p className="note">{code ? format.error(code) : page.notLoaded}</p>}
      {data?.truncated && <p className="note">{page.partial}</p>}
      {basis && <footer>{basis}</footer>}
    </figure>
  );
});
