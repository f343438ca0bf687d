// The chart types that a table can have, for a schema that offers the same ones.
export { CHART_TYPES } from "../table/types.ts";
