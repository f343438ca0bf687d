// Turns a list of words into a pattern for folded text.

/** Spaces separate the words, `_` is a space within one, and `*` allows any letters. */
export function anyOf(list: string): string {
  const words = list.trim().split(/\s+/);
  const group = (form: RegExp): string => {
    const literals = words
      .filter((word) => form.test(word))
      .map((word) => word.replaceAll("*", "").replaceAll("_", " ").replace(/[.+(]/g, "\\$&"));
    return `(?:${literals.join("|") || "(?!)"})`;
  };
  const whole = group(/^[a-z](?:.*[a-z])?$/);
  const stems = group(/^[a-z].*[^a-z]$/);
  // Signs, parts of German compounds, and scripts with no spaces.
  const unbounded = group(/^[^a-zа-я]/);
  // `\b` knows only ASCII letters.
  const russian = `(?<![а-я])(?:${group(/^[а-я](?:.*[а-я])?$/)}(?![а-я])|${group(/^[а-я].*\*$/)}[а-я]*)`;
  return `(?:\\b(?:${whole}\\b|${stems}[a-z]*)|${unbounded}|${russian})`;
}

export const anywhere = (words: string): RegExp => new RegExp(anyOf(words));

/** For the text just ahead of a name or a figure. An article or Markdown may stand between. */
export const atEnd = (words: string): RegExp =>
  new RegExp(`${anyOf(words)}[ *_]*(?:(?:the|its|an?|de[mnr]|das|die|l[ae]|les) |l')?[*_]*$`);

export const atStart = (words: string): RegExp => new RegExp(`^[ *_>-]*${anyOf(words)}`);
