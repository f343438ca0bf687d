import { type ScreenWidget, tableOf } from "@mi-wire/client";
import { memo, use, useEffect, useRef } from "react";
import { Chart } from "./charts.tsx";
import { type Pointed, Pointing } from "./pointing.ts";
import { Words } from "./words.ts";

export function WidgetCard({ widget }: { widget: ScreenWidget }) {
  const { pointed } = use(Pointing);
  return <Card widget={widget} pointed={pointed?.chart?.widget === widget ? pointed : undefined} />;
}

/** Brings the first highlighted cell into view within its chart, or else on the page too. */
function reveal(card: HTMLElement, { scrollsPage }: Pointed): void {
  const cell = card.querySelector('[data-highlighted="true"]');
  const box = cell?.closest(".bars, .scroll");
  if (scrollsPage) (cell ?? card).scrollIntoView({ block: "nearest", inline: "nearest" });
  else if (cell && box) {
    const [inner, outer] = [cell.getBoundingClientRect(), box.getBoundingClientRect()];
    box.scrollBy({
      top: Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom)),
      left: Math.min(inner.left - outer.left, Math.max(0, inner.right - outer.right)),
    });
  }
}

/** A widget keeps its identity while text streams, so `memo` spares the chart every token. */
const Card = memo(function Card({ widget, pointed }: { widget: ScreenWidget; pointed?: Pointed }) {
  const { format, page } = use(Words);
  const { state, chart, code } = widget;
  const table = tableOf(widget);
  const basis = format.basis(widget.basis);
  const card = useRef<HTMLElement>(null);

  useEffect(() => {
    if (card.current && pointed) reveal(card.current, pointed);
  }, [pointed]);

  return (
    <figure className="card" data-state={state} ref={card}>
      {table?.title && <figcaption>{table.title}</figcaption>}
      {state === "loading" && <div className="skeleton" />}
      {state === "ready" && table && (
        <Chart chart={chart} table={table} highlighted={pointed?.chart?.cells} />
      )}
      {state === "empty" && <p className="note">{page.noRows}</p>}
      {state === "failed" && <p className="note">{code ? format.error(code) : page.notLoaded}</p>}
      {table?.truncated && <p className="note">{page.partial}</p>}
      {basis && <footer>{basis}</footer>}
    </figure>
  );
});
