// A figure that a named row does hold can still stand beside the wrong name or heading.
import { factorsFor } from "../data/unit.ts";
import type { Claim } from "../text/claim.ts";
import { FROM_BEFORE, VALUE_LINK } from "../text/cues.ts";
import type { Passage } from "../text/passage.ts";
import type { Span } from "../text/words.ts";
import type { Cell, ChartReading, NamedCell, RowMention } from "./chart-reading.ts";
import { freeMentions } from "./conflict.ts";

/** The cell that the passage gives the figure to, if that is not the one which holds it. */
export function cellMeantInstead(
  claim: Claim,
  held: NamedCell,
  reading: ChartReading,
): Cell | undefined {
  const mention = swappedRow(claim, held, reading) ?? closerRow(claim, held, reading);
  const row = mention && rowBeside(held, mention, reading);
  const cell = row === undefined ? otherColumn(claim, held, reading) : { row, column: held.column };
  return cell && !Number.isNaN(cell.column.at(cell.row)) ? cell : undefined;
}

/** Of a mention's rows, the one that agrees with the holding cell in its other labels. */
function rowBeside(
  held: NamedCell,
  { rows, by }: RowMention,
  { chart }: ChartReading,
): number | undefined {
  if (rows.length === 1) return rows[0];
  const alike = new Set(
    chart.labelColumns.flatMap((column) => (column === by ? [] : column.rowsLike(held.row))),
  );
  return rows.find((row) => alike.has(row)) ?? rows[0];
}

/** The name that a figure belongs to, where there are as many names as figures and they go in order. */
function partnerInOrder<Name extends Span>(
  claim: Claim,
  claims: Claim[],
  names: Name[],
  passage: Passage,
): Name | undefined {
  if (claims.length < 2 || claims.length !== names.length) return undefined;
  const pairs = claims.map((figure, index) => {
    const name = names[index] as Name;
    return { start: Math.min(figure.start, name.start), end: Math.max(figure.end, name.end) };
  });
  const arePairsApart = pairs.every((pair, index) => pair.start >= (pairs[index - 1]?.end ?? 0));
  return arePairsApart || passage.has("respectively") ? names[claims.indexOf(claim)] : undefined;
}

/** "Okoro has €6.4M and Norvik €1.0M", where it is the other way round. */
function swappedRow(claim: Claim, held: NamedCell, reading: ChartReading): RowMention | undefined {
  const { passage, mentions, chart } = reading;
  if (mentions.length < 2) return undefined;
  const peers = passage.claims.filter((other) =>
    reading
      .cellsHolding(other)
      .some(({ column, mention }) => column === held.column && mention.isSure),
  );
  for (const by of chart.labelColumns) {
    const names = mentions.filter((mention) => mention.by === by && mention.isSure);
    const partner = partnerInOrder(claim, peers, names, passage);
    if (!partner || reading.cellsHolding(claim).some(({ mention }) => mention === partner))
      continue;
    // "In March it rose from 5 in February to 7" is not in order.
    const opensWithDate = by.isDate && (names[0] as Span).start < (peers[0] as Span).start;
    if (!(opensWithDate && FROM_BEFORE.test(passage.ahead(peers[0] as Span)))) return partner;
  }
  return undefined;
}

/** In characters: a word or two that tie a figure to a name, such as " in ". */
const MAX_LINK = 12;

/** A name that has no figure of its own stands closer than any name whose row holds this one. */
function closerRow(claim: Claim, held: NamedCell, reading: ChartReading): RowMention | undefined {
  const { passage } = reading;
  if (reading.mentions.length < 2) return undefined;
  const free = freeMentions(claim, [held.column], reading).filter(
    ({ by }) => by === held.mention.by,
  );
  const closest = passage.nearest(free, claim);
  if (!closest) return undefined;
  const isOutranked = ({ mention, column }: NamedCell): boolean => {
    const distance = passage.distance(mention, claim);
    if (mention.by !== closest.by) return true;
    // In "higher education", the word "education" is no hint at the row "No education".
    const isOnePhrase = passage.between(mention, closest).length <= 1;
    if (!mention.isSure && isOnePhrase) return true;
    if (distance <= passage.distance(closest, claim)) return false;
    const hasOwnFigure = passage.claims.some(
      (other) =>
        other !== claim &&
        passage.distance(mention, other) < distance &&
        reading
          .cellsHolding(other)
          .some((cell) => cell.mention === mention && cell.column === column),
    );
    if (hasOwnFigure || (!mention.isSure && !passage.isCompared(closest))) return true;
    if (/^[ *(:（]*$/.test(passage.between(closest, claim)) && closest.start < claim.start)
      return true;
    if (!passage.isSameClause(closest, claim) || passage.isCompared(closest)) return false;
    // In "from 3% in 1990 to 2% in 2009, most of all after 2002", the 3% is not that of 2002.
    const hasCloserFigure = passage.claims.some(
      (other) => other.kind === claim.kind && passage.distance(mention, other) < distance,
    );
    if (hasCloserFigure && passage.between(closest, claim).length <= MAX_LINK)
      return !passage.has("respectively");
    // "Okoro has €6.4M, well behind Norvik."
    const isAfterthought =
      closest.start < claim.start &&
      mention.start > claim.start &&
      !passage.isSameClause(mention, claim);
    return isAfterthought || mention.inRange !== undefined || passage.isCompared(mention);
  };
  return reading.cellsHolding(claim).every(isOutranked) ? closest : undefined;
}

/** "A budget of €6.4M", where that is the row's spend. */
function otherColumn(claim: Claim, held: NamedCell, reading: ChartReading): Cell | undefined {
  const { passage, chart } = reading;
  const rivals = chart.numberColumns.filter(
    ({ unit }) => unit.kind === held.column.unit.kind && factorsFor(claim, unit).length > 0,
  );
  if (rivals.length < 2) return undefined;
  const headings = reading.columnMentions.filter(
    ({ column, isSure }) => isSure && rivals.includes(column),
  );
  const holding = reading.cellsHolding(claim).map(({ column }) => column);
  const linked = headings.find(
    (heading) => heading.end <= claim.start && VALUE_LINK.test(passage.between(heading, claim)),
  );
  // In "prior-year spend of €5M", the heading "Spend" is only part of what the figure is called.
  const isAlsoNamed = reading.columnMentions.some(
    (mention) =>
      holding.includes(mention.column) &&
      linked &&
      mention.start < claim.start &&
      passage.isSameClause(mention, claim) &&
      !passage.hasClaimBetween(mention, claim),
  );
  if (!linked || isAlsoNamed || holding.includes(linked.column)) return undefined;
  // With no word for the holding column, the linked one may be meant loosely, unless it has no other figure.
  const hasOwnFigure = passage.claims.some(
    (other) =>
      other !== claim &&
      reading
        .cellsHolding(other)
        .some(({ row, column }) => row === held.row && column === linked.column),
  );
  if ((hasOwnFigure && !reading.isNamed(held.column)) || passage.has("earlier")) return undefined;
  return { row: held.row, column: linked.column };
}
