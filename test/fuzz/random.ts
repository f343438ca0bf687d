export interface Random {
  /** A whole number from 0 up to, and not including, `bound`. */
  below(bound: number): number;
  oneIn(odds: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
}

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** Each case has its own sequence, so that it replays without the cases before it. */
export function randomFor(seed: number, index: number): Random {
  let state = scramble(scramble(seed) + index);
  function below(bound: number): number {
    state = (state + 0x9e3779b9) >>> 0;
    return Math.floor((scramble(state) / 2 ** 32) * bound);
  }
  return {
    below,
    oneIn: (odds) => below(odds) === 0,
    pick: (items) => items[below(items.length)],
  };
}
