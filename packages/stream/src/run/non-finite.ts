// The closing quote is optional so that a cut string is passed once, and not from every quote.
const STRING_OR_NON_FINITE = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity/g;

/** Rewrites the `NaN` and `Infinity` that Python's `json.dumps` allows and JSON does not. */
export function replaceNonFinite(
  json: string,
  replace: (token: string, offset: number) => string,
): string {
  return json.replace(STRING_OR_NON_FINITE, (token, offset: number) =>
    token[0] === '"' ? token : replace(token, offset),
  );
}
