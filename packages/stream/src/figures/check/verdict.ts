import type { Figure } from "@mi-wire/contract";

export type Verdict = Pick<Figure, "verdict" | "source" | "foundIn">;
