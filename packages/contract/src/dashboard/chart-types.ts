export const CHART_TYPES = ["bar", "line", "area", "pie", "kpi", "table"] as const;
export type ChartType = (typeof CHART_TYPES)[number];
