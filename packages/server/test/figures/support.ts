import { toWidgetData, toWidgetSpec } from "@mi-wire/contract";
import { emitter } from "../../src/index.ts";
import { served } from "../support/serve.ts";

const frame = {
  type: "bar",
  columns: [
    { id: "supplier", type: "string" },
    { id: "spend", type: "number", format: "currency", currency: "USD" },
  ],
  x: "supplier",
  y: ["spend"],
};
export const spendSpec = toWidgetSpec(frame);
export const spendData = toWidgetData({
  ...frame,
  rows: [
    { supplier: "Alder", spend: 17_836_455.57 },
    { supplier: "Birch", spend: 9_272_826.71 },
  ],
});

/** Serves an answer to a question that needs data. */
export const asked = (answer, options) =>
  served(
    emitter((run) => {
      run.intent({ intent: "data_question" });
      return answer(run);
    }),
    options,
  );

/** Streams `early` while the chart is loading, and `late` after its data. */
export const around = (early, late = [], options = {}) =>
  asked((run) => {
    const chart = run.widget(spendSpec);
    const message = run.message();
    for (const token of early) message.write(token);
    chart.data(spendData, {});
    for (const token of late) message.write(token);
    message.end();
  }, options);

/** Each figure on screen, with its verdict. */
export const marksOf = ({ text, figures = [] }) =>
  figures.map(({ start, end, verdict }) => `${text.slice(start, end)} ${verdict}`);
