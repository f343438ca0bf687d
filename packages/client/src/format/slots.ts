/** Ids come from the wire, so "constructor" must not find what every object inherits. */
export function lookUp<Label>(table: Record<string, Label>, id = ""): Label | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}

export function fillSlots(pattern: string, values: Record<string, string>): string {
  return pattern.replace(/\{(\w+)\}/g, (slot, name: string) => lookUp(values, name) ?? slot);
}
