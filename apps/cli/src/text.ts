const UNSAFE_TO_PRINT = new RegExp(
  [
    // Control characters, which drive a terminal and break lines.
    /[^ -~\xa0-\u{10ffff}]/u,
    // Line separators and bidirectional controls, which reorder what a reader sees.
    /[\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/u,
    // Byte-order marks, which are invisible, and what XML cannot hold.
    /[\ufeff\ufffe\uffff\ud800-\udfff]/u,
    // A CI runner obeys `::command` at the start of a log line, and `##[command]` anywhere in it.
    /:(?=:)(?<=^\s*:)|(?<=##(?:vso)?)\[/u,
  ]
    .map((part) => part.source)
    .join("|"),
  "gu",
);

/** Turns untrusted text into one line that is safe to print, using JSON's `\uXXXX` escapes. */
export function printable(text: string): string {
  return text.replace(
    UNSAFE_TO_PRINT,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export const printableLines = (text: string): string[] => text.split(/\r?\n/).map(printable);

/** Indented JSON that is safe to show in a log, and parses back to exactly `value`. */
export function printableJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replace(/[^\n]+/g, printable)}\n`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Indented, aligned rows. Numbers align to the right. */
export function columns(rows: (string | number)[][]): string {
  const layout = (rows.at(-1) ?? []).map((cell, column) => ({
    alignRight: typeof cell === "number",
    width: Math.max(...rows.map((row) => String(row[column]).length)),
  }));
  const line = (row: (string | number)[]): string =>
    layout
      .map(({ alignRight, width }, column) => {
        const cell = String(row[column]);
        return alignRight ? cell.padStart(width) : cell.padEnd(width);
      })
      .join("  ");
  return rows.map((row) => `  ${line(row).trimEnd()}`).join("\n");
}
