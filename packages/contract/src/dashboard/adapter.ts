import type { DashboardAdapter } from "../table/types.ts";

/** The placeholder shapes are the table's own, so there is nothing to convert. */
export const adapter: DashboardAdapter = {
  readSpec: (spec) => spec,
  readData: (data) => data,
  writeSpec: (frame) => frame,
  writeData: (rows) => rows,
};
