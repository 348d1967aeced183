/** The game last played in a stored record, or the first by another order, as its match's save. */
export function saveIn(text, order: (a, b) => number = () => 0) {
  const { version, game, games, save } = JSON.parse(text);
  if (version < 3) return save;
  const [{ setup, moves, cursor }] = games.toSorted(order);
  return JSON.stringify({ version: 1, game, setup, moves: moves.slice(0, cursor) });
}
