import type { WordTable } from "./table.ts";

export const EASTERN_EUROPEAN: Record<string, WordTable> = {};
