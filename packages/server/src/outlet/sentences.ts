const END = /[.!?]+["'”’)*_]*(?:\s+|$)|[。！？।؟۔።]+[」』）]*\s*|\n\s*/g;
const ABBREVIATION =
  /(?:^|[\s(.])(?:approx|ca|cf|env|est|ggf|incl|inkl|bzw|vs|nos?|nr|rs|rp|mio|mrd|tsd|mln|bn|inc|ltd|co|corp|млн|млрд|тыс|руб|[a-z](?<=\..))$/i;
const LIST_MARKER = /^\s*\d+$/;
const SMALL_NUMBER = /\s\d\d?$/;
const AFTER_ORDINAL = /^(?:\p{Ll}|Jan|Feb|Mär|Apr|Mai|Jun|Jul|Aug|Sep|Okt|Nov|Dez|Qua)/u;
const LOOK_AROUND = 12;
/** Some scripts end a sentence with a space alone, so text is also cut at this length. */
const LONGEST = 1000;

/** Whether a full stop ends a sentence. One that depends on text still to come does not, yet. */
function isFullStop(before: string, mark: string, after: string): boolean {
  if (mark.includes("\n")) return true;
  if (ABBREVIATION.test(before)) return false;
  // "4." may become "4.2", and "31. " may become "31. Dezember".
  if (/\p{Nd}$/u.test(before) && mark === ".") return false;
  if (SMALL_NUMBER.test(before)) return after.length > 2 && !AFTER_ORDINAL.test(after);
  return !LIST_MARKER.test(before);
}

/**
 * The length of the first whole sentence, or 0 if none has ended. `seen` is how much of the text an
 * earlier call has found no end in.
 */
export function sentenceLength(text: string, seen = 0): number {
  END.lastIndex = Math.max(0, seen - LOOK_AROUND);
  const head = text.slice(0, LONGEST + LOOK_AROUND);
  for (let match = END.exec(head); match; match = END.exec(head)) {
    const { 0: mark, index } = match;
    const end = index + mark.length;
    const before = head.slice(Math.max(0, index - LOOK_AROUND), index);
    if (mark[0] !== "." || isFullStop(before, mark, head.slice(end, end + 3))) return end;
  }
  if (text.length <= LONGEST) return 0;
  return (
    head.lastIndexOf(" ", LONGEST) + 1 ||
    LONGEST + Number(/[\uDC00-\uDFFF]/.test(text.charAt(LONGEST)))
  );
}

export function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  for (let rest = text; rest; ) {
    const length = sentenceLength(rest) || rest.length;
    sentences.push(rest.slice(0, length));
    rest = rest.slice(length);
  }
  return sentences;
}

/** For comparing text. Agents change the spacing when they join, split or store their messages. */
export const withoutSpaces = (text: string): string => text.replace(/\s/g, "");
