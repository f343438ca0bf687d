/** What decides how a value is shown. A widget's column fits, and so does a fact. */
export interface CellFormat {
  type?: string;
  format?: string;
  currency?: string;
}

export interface ValueFormats {
  number(value: number, column?: CellFormat): string;
  /** `YYYY-MM-DD` as a calendar date. Anything else is returned as it is. */
  date(value: string): string;
  /** A date-time in the user's time zone. Anything else is returned as it is. */
  instant(value: string): string;
}

// Two decimals, or more where two would show a small value as 0.
const PRECISION: Intl.NumberFormatOptions = {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 2,
  roundingPriority: "morePrecision",
};

/** The tag if Intl takes it, and otherwise nothing. */
export function wellFormed(locale: string | undefined): string | undefined {
  try {
    return Intl.getCanonicalLocales(locale)[0];
  } catch {
    return undefined;
  }
}

/** Making an Intl formatter costs far more than using one, so each is made once, when needed. */
export function createValueFormats(locale: string | undefined): ValueFormats {
  const numbers = new Map<string, Intl.NumberFormat>();
  let dates: Intl.DateTimeFormat | undefined;
  let instants: Intl.DateTimeFormat | undefined;
  return {
    number(value, { format, currency = "" } = {}) {
      const isMoney = format === "currency" && /^[A-Z]{3}$/i.test(currency);
      const style = format === "percent" ? format : "decimal";
      const key = isMoney ? currency : style;
      const formatter =
        numbers.get(key) ??
        new Intl.NumberFormat(
          locale,
          isMoney ? { style: format, currency } : { style, ...PRECISION },
        );
      numbers.set(key, formatter);
      return formatter.format(value);
    },
    date(value) {
      const date = new Date(value);
      // The round trip refuses 30 February, which Date would roll over into March.
      if (date.toJSON() !== `${value}T00:00:00.000Z`) return value;
      dates ??= new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
      return dates.format(date);
    },
    instant(value) {
      const time = Date.parse(value);
      if (Number.isNaN(time)) return value;
      instants ??= new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
      return instants.format(time);
    },
  };
}
