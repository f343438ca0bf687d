import type { WordTable } from "./table.ts";

export const AFRICAN_AND_MIDDLE_EASTERN: Record<string, WordTable> = {};
