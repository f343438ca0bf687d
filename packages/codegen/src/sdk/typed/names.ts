// Names in generated code. A key or a listed value may be any text, and an identifier may not.

export const upperFirst = (name: string): string =>
  name.replace(/^./, (first) => first.toUpperCase());

const wordsOf = (text: string): string[] => text.match(/[A-Za-z\d]+/g) ?? [];

/** `mi.approval` gives `MiApproval`. It is empty for a text with no ASCII letter or digit. */
export const pascalCase = (text: string): string => wordsOf(text).map(upperFirst).join("");

/** A field's name in camel case. It starts with a letter: `3d` gives `field3d`. */
export function camelCase(key: string): string {
  const [first = "", ...others] = wordsOf(key);
  const name = first + others.map(upperFirst).join("");
  return /^[A-Za-z]/.test(name) ? name : `field${name}`;
}

export const snakeCase = (name: string): string =>
  name.replace(/(?<=[a-z\d])[A-Z]/g, "_$&").toLowerCase();

/**
 * Gives each text an identifier of its own. A reserved name gets an underscore, and a repeated one
 * a number. The plainest text keeps the plain name, so `id` stays as it is when `_id` is added.
 */
export function identifiers(
  texts: string[],
  toName: (text: string) => string,
  isReserved: (name: string) => boolean = () => false,
): (text: string) => string {
  const oddness = (text: string): number =>
    toName(text) === text ? 0 : /^[a-z][A-Za-z\d]*$/.test(text) ? 1 : 2;
  const names = new Map<string, string>();
  const taken = new Set<string>();
  for (const text of [...texts].sort((a, b) => oddness(a) - oddness(b))) {
    const plain = toName(text);
    let name = isReserved(plain) ? `${plain}_` : plain;
    for (let number = 2; taken.has(name); number++) name = `${plain}_${number}`;
    taken.add(name);
    names.set(text, name);
  }
  return (text) => names.get(text) ?? toName(text);
}

/** A description as one line with no control or invisible characters, for a comment. */
export const oneLine = (text = ""): string => text.replace(/[\s\p{C}]+/gu, " ").trim();
