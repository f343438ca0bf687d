import { defineRule } from "../../rule.ts";
import { intent, run, table } from "../../samples.ts";
import { checkVisibleText } from "../shared/visible-text.ts";

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"));

/** What a language prints for an object that was turned into text by mistake. */
const PRINTED_OBJECT = anyOf(
  // JavaScript
  /\[object [A-Z]\w{1,30}\]|\bInvalid Date\b/,
  // Python
  /\bb'[^'\n]{1,200}'(?!\w)|\b(?:Decimal|Timestamp|UUID)\('[^'\n]{1,40}'\)?/,
  /\b(?:np\.(?:float|int)\d\d|datetime\.date(?:time)?)\(| at 0x[\da-fA-F]{6,16}>|<NA>/,
  // Go, Java and .NET
  /<nil>|%![a-z]\(|\[B@[\da-f]{5,8}\b|\bSystem\.(?:Byte\[\]|Collections\.Generic\.)/,
);

const IN_CELL = anyOf(
  PRINTED_OBJECT,
  // "None" and "NULL" are left out, as real categories have those names.
  /^(?:NaN|nan|NaT|undefined|null)$/,
  // A long id that went through a float on its way to a string.
  /^\d\.\d+[eE]\+[12]\d$/,
);

const IN_MESSAGE = anyOf(
  PRINTED_OBJECT,
  // These are also ordinary words, so they count only where a figure should stand.
  /[$€£¥](?:undefined|null|None|nan|inf|Infinity)\b(?!\$)/,
  /\b(?:undefined|null|None|nan|inf|Infinity)(?:%| ?[€£¥]| (?:USD|EUR|GBP|JPY)\b)/,
  /\b(?:spent|totall?ed|total of) (?:undefined|null|None|nan)\b(?! of)/,
  /\bNaN\b(?! (?:values?|entries|cells?|rows?)\b)/,
  // A model's empty first or last chunk, joined to the text.
  /^(?:undefined|null|None)(?=[A-Z][a-z ])|[.!?](?:undefined|null|None)$/,
  // A template's slot. What stands before and after it keeps LaTeX and URL patterns out.
  /(?<![^\s("$€£¥])\{(?:\{ ?[a-z_][\w.]{1,40} ?\}|[a-z_][\w.]{1,40}(?::[,.\d]{1,5}[df%]?)?)\}(?![{$])/,
);

const MARKDOWN_CODE = /```[\s\S]*?(?:```|$)|`[^`\n]*`/g;

export default defineRule({
  id: "mi/leaked-value",
  severity: "warning",
  summary: "Text or a cell holds a program's placeholder where a value should be.",
  why: 'The user reads "[object Object]", "$NaN", "b\'Acme\'" or "{total}" as part of the answer. Code spans and blocks are not checked.',
  hint: "Format the value before it goes into text, decode bytes, and send null for a gap. pandas: astype(str) turns a gap into the text nan.",
  examples: () => ({
    bad: run(intent, table({ type: "string" }, "b'Acme'")),
    good: run(intent, table({ type: "string" }, "Acme")),
  }),
  create: (report) =>
    checkVisibleText(report, {
      inCell: (cell) => IN_CELL.exec(cell)?.[0],
      inMessage: (text) => IN_MESSAGE.exec(text.replace(MARKDOWN_CODE, " "))?.[0],
      explanation: "which a program printed in place of a value",
    }),
});
