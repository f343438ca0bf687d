/**
 * Returns a function that gives `JSON.stringify(groups.flatMap(itemsOf))`, and serialises each group
 * only once. A group must therefore never change.
 */
export function cachedJsonList<Group extends object>(
  itemsOf: (group: Group) => unknown[],
): (groups: Group[]) => string {
  /** Each group's items as JSON, without the brackets around them. */
  const cache = new WeakMap<Group, string>();
  return (groups) => {
    let list = "";
    for (const group of groups) {
      let items = cache.get(group);
      if (items === undefined) {
        items = JSON.stringify(itemsOf(group)).slice(1, -1);
        cache.set(group, items);
      }
      if (list !== "" && items !== "") list += ",";
      list += items;
    }
    return `[${list}]`;
  };
}
