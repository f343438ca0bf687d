const SECONDS = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const HUNDREDTHS = new Intl.NumberFormat("en", {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});
const LIST = new Intl.ListFormat("en-GB");

export const seconds = (ms: number): string => `${SECONDS.format(ms / 1000)}\u00a0s`;

/** A time of fixed width, for a column or a running clock. */
export const clockTime = (ms: number): string => `${HUNDREDTHS.format(ms / 1000)}\u00a0s`;

export const listed = (items: string[]): string => LIST.format(items);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;
