// Nothing here loads zod. The zod schemas are in "@mi-wire/contract/schemas".
export type { Interrupt, JsonPatchOperation, Message, ResumeEntry } from "@ag-ui/core";
export { CHART_TYPES, type ChartType } from "./dashboard/chart-types.ts";
export {
  BLANK_SPEC,
  cellsFit,
  chartTypeOf,
  columnsOf,
  dataMismatches,
  isEmptyData,
  type Mismatch,
  specMismatches,
  specTexts,
  visitValues,
} from "./dashboard/inspect.ts";
export { findNumber, isRoundedNumber } from "./exact-number.ts";
export { describeFault, type Fault, formatPath, isRecord, type Path, valueAt } from "./fault.ts";
export * from "./generated/ids.ts";
export * from "./generated/payloads.ts";
export { AG_UI_VERSION, CONTRACT_VERSION, EVENT_TYPES, PROTOCOL_VERSION } from "./generated/pin.ts";
export { dropNullsAndUnknownVariants } from "./guards/tolerant-reading.ts";
export { forbiddenKeyPath, identityPaths, namesIdentity } from "./identity.ts";
export { LATENCY_TARGETS, type LatencyTarget, type MilestoneId } from "./latency.ts";
export type {
  Language,
  PluralLabel,
  Registries,
  RegistryEntry,
  RegistryName,
} from "./registry-entry.ts";
export { RUN_HEADER } from "./run-header.ts";
export type * from "./types.ts";
