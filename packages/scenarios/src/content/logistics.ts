import { AS_OF, FIRST_HALF, MONTH, month, SPEND, type Topic } from "./topic.ts";

const ON_TIME = { id: "on_time", type: "number", label: "On time", format: "percent" } as const;

export const deliveryTrend: Topic = {
  question: "How has on-time delivery developed this year?",
  intent: {
    intent: "data_question",
    metric: "on_time_rate",
    dimensions: ["month"],
    period: FIRST_HALF,
  },
  charts: [
    {
      name: "trend",
      frame: {
        type: "line",
        title: "On-time delivery by month",
        columns: [MONTH, ON_TIME],
        x: "month",
        y: ["on_time"],
      },
      result: {
        rows: [0.88, 0.89, null, 0.91, 0.93, 0.94].map((on_time, index) => ({
          month: month(index),
          on_time,
        })),
        basis: {
          records: { count: 3265, unit: "shipment" },
          excluded: [{ count: 640, unit: "shipment", reason: "missing_value" }],
          asOf: AS_OF,
        },
      },
    },
  ],
  opening: "I’m comparing promised and actual delivery dates, month by month.",
  answer: "On-time delivery rose from 88% in January to 94% in June. March has a gap because",
};

const FREIGHT = {
  Road: [412_000, 398_500, 431_200, 440_800, 452_300, 468_000],
  Sea: [265_400, 251_000, 274_900, 259_600, 246_100, 238_700],
  Air: [61_000, 58_200, 84_500, 102_300, 126_500, 174_000],
};

export const freightByMode: Topic = {
  question: "Show monthly freight spend by transport mode.",
  intent: {
    intent: "data_question",
    metric: "spend",
    dimensions: ["month", "mode"],
    period: FIRST_HALF,
    filters: [{ field: "category", values: ["Logistics"] }],
  },
  charts: [
    {
      name: "freight",
      frame: {
        type: "area",
        title: "Freight spend by mode",
        columns: [MONTH, { id: "mode", type: "string", label: "Mode" }, SPEND],
        x: "month",
        y: ["spend"],
        series: "mode",
      },
      result: {
        rows: Object.entries(FREIGHT).flatMap(([mode, amounts]) =>
          amounts.map((spend, index) => ({ month: month(index), mode, spend })),
        ),
        basis: { records: { count: 2190, unit: "invoice" }, asOf: AS_OF },
      },
    },
  ],
  opening: "I’m adding up freight invoices by month and mode.",
  answer:
    "Air freight grew fastest, from €61,000 in January to €174,000 in June. The main cause is",
};

export const deliveryBySite: Topic = {
  question: "What is our on-time rate, overall and by site?",
  intent: {
    intent: "data_question",
    metric: "on_time_rate",
    dimensions: ["site"],
    period: FIRST_HALF,
  },
  charts: [
    {
      name: "overall",
      frame: { type: "kpi", title: "On-time delivery", columns: [ON_TIME], y: ["on_time"] },
      result: {
        rows: [{ on_time: 0.912 }],
        basis: { records: { count: 3265, unit: "shipment" }, asOf: AS_OF },
      },
    },
    {
      name: "sites",
      frame: {
        type: "bar",
        title: "On-time delivery by site",
        columns: [{ id: "site", type: "string", label: "Site" }, ON_TIME],
        x: "site",
        y: ["on_time"],
      },
    },
  ],
  opening: "I’m checking deliveries against their promised dates.",
  answer:
    "Overall, 91.2% of shipments arrived on time. " +
    "I couldn’t load the breakdown by site, so please ask for it again in a moment.",
};

export const lateSupplier: Topic = {
  question: "Aoba Precision is running late. What is at risk, and can you speed it up?",
  intent: {
    intent: "action_request",
    filters: [{ field: "supplier", values: ["Aoba Precision"] }],
    confidence: 0.93,
  },
  charts: [
    {
      name: "orders",
      frame: {
        type: "table",
        title: "Late orders from Aoba Precision",
        columns: [
          { id: "order", type: "string", label: "Order" },
          { id: "product", type: "string", label: "Product" },
          { id: "due", type: "date", label: "Due" },
          { id: "days_late", type: "number", label: "Days late", format: "count" },
          { id: "critical", type: "boolean", label: "Stops production" },
          { ...SPEND, label: "Value" },
        ],
      },
      result: {
        rows: (
          [
            ["PO-48213", "Spindle bearings", "2026-07-08", 9, true, 86_400],
            ["PO-48260", "Linear guides", "2026-07-10", 4, false, 31_900],
            ["PO-48307", "Shaft couplings", "2026-07-15", null, false, 12_750],
          ] as const
        ).map(([order, product, due, days_late, critical, spend]) => ({
          order,
          product,
          due,
          days_late,
          critical,
          spend,
        })),
        basis: {
          records: { count: 3, unit: "purchase_order" },
          entities: [{ count: 1, unit: "site" }],
          asOf: AS_OF,
        },
        facts: [{ id: "air_surcharge", value: 2400, format: "currency", currency: "EUR" }],
      },
    },
  ],
  opening: "I’m checking the open orders with Aoba Precision against your production plan.",
  answer:
    "The spindle bearings are 9 days late, and would stop production in Tampere. " +
    "Sending them by air costs €2,400 more and gets them there in time. The other orders can wait.",
};
