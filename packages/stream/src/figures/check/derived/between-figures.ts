// A figure may be worked out from two others in its sentence: "from €5M to €7M, up 40%".
// Those may come from any source, such as a fact and an earlier chart.
import type { FigureSource } from "@mi-wire/contract";
import { allows, type Claim } from "../text/claim.ts";
import type { Passage } from "../text/passage.ts";
import type { Verdict } from "../verdict.ts";

interface BackedFigure {
  claim: Claim;
  source: FigureSource;
  /** A percent is a ratio. */
  value: number;
}

/** With more backed figures than this, only the nearest are tried. */
const MAX_OPERANDS = 3;

/** The verdicts on a passage's claims, with those backed that follow from the backed ones. */
export function withArithmetic(
  passage: Passage,
  verdicts: (Verdict | undefined)[],
): (Verdict | undefined)[] {
  return verdicts.map((verdict, index) => {
    if (!verdict || verdict.verdict === "backed" || verdict.foundIn) return verdict;
    const claim = passage.claims[index] as Claim;
    const operands = backedFigures(passage, verdicts)
      .sort((a, b) => Math.abs(a.claim.start - claim.start) - Math.abs(b.claim.start - claim.start))
      .slice(0, MAX_OPERANDS);
    for (const a of operands) {
      for (const b of operands) {
        const source = a !== b && a.claim.kind === b.claim.kind && formulaFor(claim, a, b, passage);
        if (source) return { verdict: "backed", source };
      }
    }
    return verdict;
  });
}

function backedFigures({ claims }: Passage, verdicts: (Verdict | undefined)[]): BackedFigure[] {
  return claims.flatMap((claim, index) => {
    const { verdict, source } = verdicts[index] ?? {};
    if (verdict !== "backed" || !source) return [];
    const factor = claim.kind === "percent" ? 100 : 1;
    // A tool's value is never told, and a cell may be in another scale. The figure then stands for itself.
    const isRaw = source.value !== undefined && allows(claim, source.value * factor);
    return {
      claim,
      source,
      value: isRaw ? (source.value as number) : (claim.ranges[0]?.value ?? 0) / factor,
    };
  });
}

function formulaFor(
  claim: Claim,
  a: BackedFigure,
  b: BackedFigure,
  passage: Passage,
): FigureSource | undefined {
  const isPercent = claim.kind === "percent";
  const isSameKind = claim.kind === a.claim.kind;
  const isPartOfWhole = isPercent && !isSameKind && a.value < b.value;
  const formulas = [
    {
      formula: "difference",
      value: a.value - b.value,
      applies: isSameKind && a.value > b.value && passage.has("change"),
    },
    {
      formula: "change",
      value: (b.value - a.value) / a.value,
      applies:
        isPercent &&
        !isSameKind &&
        passage.has("change") &&
        passage.allowsDirection(claim, b.value - a.value),
    },
    {
      formula: "sum",
      value: a.value + b.value,
      applies: isSameKind && !isPercent && passage.has("total"),
    },
    {
      formula: "ratio",
      value: a.value / b.value,
      applies: claim.kind === "ratio" || isPartOfWhole,
    },
  ] as const;
  const match = formulas.find(
    ({ value, applies }) => applies && allows(claim, isPercent ? value * 100 : value),
  );
  return (
    match && {
      kind: "derived",
      formula: match.formula,
      value: match.value,
      ...cellsOf(a.source, b.source),
    }
  );
}

/** Only cells of one chart can be listed. */
function cellsOf(a: FigureSource, b: FigureSource): Partial<FigureSource> {
  const { widgetId, runId } = a;
  const cells = [a, b].flatMap(({ row, column }) =>
    row === undefined || column === undefined ? [] : { row, column },
  );
  if (cells.length < 2 || widgetId !== b.widgetId || runId !== b.runId) return {};
  return runId === undefined ? { widgetId, cells } : { widgetId, runId, cells };
}
