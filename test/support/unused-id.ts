/** An id for a test to register: `wanted`, made longer for as long as it is taken. */
export function unusedId(wanted: string, taken: readonly string[]): string {
  return taken.includes(wanted) ? unusedId(`${wanted}_again`, taken) : wanted;
}
