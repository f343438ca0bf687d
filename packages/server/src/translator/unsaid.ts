import { sentencesOf } from "../outlet/sentences.ts";

const squeeze = (text: string): string => text.replace(/\s/g, "");

/** The text that follows the first `count` characters other than spaces. */
function after(text: string, count: number): string {
  let index = 0;
  for (let left = count; left > 0; index++) if (/\S/.test(text.charAt(index))) left--;
  return text.slice(index);
}

/** What a whole answer adds to the tokens before it, and whether that goes on where they stopped. */
export function unsaid(said: string, answer: string): { text: string; continues: boolean } {
  if (answer.startsWith(said)) return { text: answer.slice(said.length), continues: true };
  // The tokens may have had a preamble, other spacing, or an ending that was since rewritten.
  const spoken = sentencesOf(said).map(squeeze).filter(Boolean);
  const known = new Set(spoken);
  const sentences = sentencesOf(answer);
  const firstNew = sentences.findIndex(
    (sentence) => /\S/.test(sentence) && !known.has(squeeze(sentence)),
  );
  const text = firstNew < 0 ? "" : sentences.slice(firstNew).join("");
  const begun = spoken.at(-1) ?? "";
  if (!squeeze(text).startsWith(begun)) return { text, continues: false };
  const rest = after(text, begun.length);
  return { text: /\s$/.test(said) ? rest.trimStart() : rest, continues: true };
}
