// No table made twice, and no result lost or counted twice.
import { isDeepStrictEqual } from 'node:util';

function* checkOne({ path, matches, standings, log }, records) {
  for (const { round, table, score } of matches) {
    const record = records.find(({ id }) => id === table);
    if (!isDeepStrictEqual(score, record?.score))
      yield `${path}: a match of round ${round} has ${score}, but its table ended ${record?.score}`;
  }
  const taken = log.filter(({ action }) => action.startsWith('result_')).length;
  if (taken !== matches.length)
    yield `${path}: ${taken} results in its log, for ${matches.length} matches`;
  for (const { pair, played, points_for: points } of standings) {
    const own = matches.filter(({ pairs }) => pairs.includes(pair));
    const scored = own.reduce((sum, { pairs, score }) => sum + score?.[pairs.indexOf(pair)], 0);
    if (played !== own.length || points !== scored)
      yield `${path}: ${played} games and ${points} points in the standings, for ${own.length} and ${scored}`;
  }
}

/** Those who play championships play nothing else. */
export function* championships({ championships: all, records }) {
  for (const one of all) yield* checkOne(one, records);
  const tables = new Set(all.flatMap(({ matches }) => matches.map(({ table }) => table)));
  const players = all.flatMap(({ standings }) => standings.flatMap((row) => row.players));
  const users = new Set(players.map(({ user }) => user));
  for (const { id, players: seated } of records) {
    if (!tables.has(id) && seated.some((player) => users.has(player?.id)))
      yield `${id} is no match's table`;
  }
}
