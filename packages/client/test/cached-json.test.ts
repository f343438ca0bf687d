import { expect, it } from "vitest";
import { cachedJsonList } from "../src/cached-json.ts";

it("agrees with JSON.stringify on every list of up to four groups", () => {
  const kinds = [
    [],
    [{}],
    [{ text: '"],[\n\ud800 支出', absent: undefined }, null],
    [[], undefined],
  ];
  const groups = kinds.map((items) => ({ items }));
  const itemsOf = ({ items }) => items;
  const cached = cachedJsonList(itemsOf);
  let lists = [[]];
  for (let length = 0; length <= 4; length++) {
    for (const list of lists) expect(cached(list)).toBe(JSON.stringify(list.flatMap(itemsOf)));
    lists = lists.flatMap((list) => groups.map((group) => [...list, group]));
  }
});
