/**
 * Begins to load a file that the game will ask for as soon as it runs, which saves a round trip then.
 * @template T
 * @param {(name: string) => Promise<T>} load
 * @param {string | undefined} expected
 * @returns {(name: string) => Promise<T>} to be used in place of `load`
 */
export function withHeadStart(load, expected) {
  let early = expected ? load(expected) : undefined;
  // A failure counts only if it happens again when the game asks.
  early?.catch(() => {});
  return (name) => {
    if (!early || name !== expected) return load(name);
    const answer = early.catch(() => load(name));
    early = undefined;
    return answer;
  };
}
