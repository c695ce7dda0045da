export interface Random {
  /** From 0 up to, but not including, `bound`. */
  int(bound: number): number;
  pick<T>(choices: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

/** A repeatable generator, so that a failing property test fails again. */
export function seeded(seed: number): Random {
  let state = seed;
  const int = (bound: number): number => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) % bound;
  };
  return {
    int,
    pick: <T>(choices: readonly T[]): T => choices[int(choices.length)] as T,
    shuffle: (items) =>
      items
        .map((item) => ({ item, rank: int(2 ** 30) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  };
}
