// Character classes by code unit. Unicode-property regexes take too long to compile at start-up.

/** The zero of each run of ten decimal digits beyond ASCII, in order. */
const ZEROS: readonly number[] = [
  0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6, 0xe50,
  0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90, 0x1b50, 0x1bb0,
  0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0xff10, 0x104a0, 0x10d30,
  0x10d40, 0x11066, 0x110f0, 0x11136, 0x111d0, 0x112f0, 0x11450, 0x114d0, 0x11650, 0x116c0, 0x116d0,
  0x116da, 0x11730, 0x118e0, 0x11950, 0x11bf0, 0x11c50, 0x11d50, 0x11da0, 0x11de0, 0x11f50, 0x16130,
  0x16a60, 0x16ac0, 0x16b50, 0x16d70, 0x1ccf0, 0x1d7ce, 0x1d7d8, 0x1d7e2, 0x1d7ec, 0x1d7f6, 0x1e140,
  0x1e2f0, 0x1e4f0, 0x1e5f1, 0x1e950, 0x1fbf0,
];

/** The value of a decimal digit in any script, or -1. */
export function digitValue(point: number): number {
  if (point < 0x660) return point >= 48 && point <= 57 ? point - 48 : -1;
  let low = 0;
  for (let stride = 64; stride > 0; stride >>= 1) {
    if ((ZEROS[low + stride] ?? Infinity) <= point) low += stride;
  }
  const value = point - (ZEROS[low] as number);
  return value <= 9 ? value : -1;
}

export function isDigitAt(text: string, at: number): boolean {
  return digitValue(text.codePointAt(at) ?? 0) >= 0;
}

/** Letters and the marks that belong to them. Errs towards "letter" in rare blocks. */
export function isLetter(code: number): boolean {
  if (code < 0x80) return (code | 32) >= 97 && (code | 32) <= 122;
  if (code < 0x530)
    return code >= 0xc0 ? code !== 0xd7 && code !== 0xf7 : code === 0xaa || code === 0xba;
  if (code < 0x2000) return digitValue(code) < 0 && !SIGNS.includes(String.fromCharCode(code));
  if (code < 0xd800) return code > 0x3040 && code !== 0x30fb;
  if (code > 0xff20 && code < 0xff5f) return isLetter(narrow(code));
  return (code >= 0xfb00 && code < 0xfdfc) || (code > 0xff65 && code < 0xffa0);
}
const SIGNS = "։֏־؉؊؋،؛\u061c؟٪٫٬۔।॥৳૱௹฿၊။፡።፣፤។៛";

/** Scripts that put no space between words: Thai, Lao, Burmese, Khmer, kana and Han. */
export function isUnspaced(code: number): boolean {
  if (code < 0xe00) return false;
  if (code >= 0x3000) return code < 0xa000;
  return code < 0xf00 || (code >= 0x1000 && code < 0x10a0) || (code >= 0x1780 && code < 0x1800);
}

export function isHangul(code: number): boolean {
  return code >= 0xac00 && code < 0xd7a4;
}

/** A letter of a script in which the next letter would continue the same word. */
export function isWordLetter(code: number): boolean {
  return isLetter(code) && !isUnspaced(code);
}

export function isCapital(code: number): boolean {
  return isLetter(code) && fold(code) !== code && code < 0x590;
}

/** Marks that do not change a word: bidi controls, joiners, accents, Arabic vowels, nuktas. */
export function isIgnorable(code: number): boolean {
  if (code < 0x300) return false;
  if (code < 0x900) {
    return code < 0x370 || (code >= 0x64b && code <= 0x652) || code === 0x640 || code === 0x61c;
  }
  if (code < 0x2000) return code === 0x93c || code === 0x9bc || code === 0xa3c;
  return (
    (code >= 0x200b && code <= 0x200f) ||
    (code >= 0x202a && code <= 0x202e) ||
    (code >= 0x2060 && code <= 0x2069)
  );
}

/** Full-width forms, and the many spaces, dashes and apostrophes, as their ASCII counterparts. */
export function narrow(code: number): number {
  if (code < 0xa0) return code;
  if (code > 0xff00 && code < 0xff5f) return code - 0xfee0;
  if (code === 0xa0 || code === 0x202f || code === 0x3000) return 32;
  if (code >= 0x2000 && code <= 0x200a) return 32;
  if ((code >= 0x2010 && code <= 0x2013) || code === 0x2212 || code === 0x5be) return 45;
  return code === 0x2019 || code === 0x2bc ? 39 : code;
}

/** The narrowed character at an offset, or "" outside the text. */
export function charAt(text: string, at: number): string {
  return at < 0 || at >= text.length ? "" : String.fromCharCode(narrow(text.charCodeAt(at)));
}

// Letters that writers use for one another, and the form that the lexicon holds.
const VARIANTS = "أإآٱىیکةۀёςşţ״\u095b\u095c\u095e\u09df\u09dc";
const STANDARD = 'ااااييكههеσșț"जडफযড';
let folded: Uint16Array | undefined;

/** The form in which words are compared: narrow, lower case, one spelling of each letter. */
export function fold(code: number): number {
  if (code < 0x80) return code >= 65 && code <= 90 ? code + 32 : code;
  folded ??= new Uint16Array(0x10000);
  if (!folded[code]) {
    const lower = String.fromCharCode(narrow(code)).toLowerCase().charAt(0);
    folded[code] = (STANDARD[VARIANTS.indexOf(lower)] ?? lower).charCodeAt(0);
  }
  return folded[code] as number;
}
