import type { WordTable } from "./table.ts";

export const ASIAN: Record<string, WordTable> = {};
