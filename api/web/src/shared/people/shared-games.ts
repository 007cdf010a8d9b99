// The games that the player has had with somebody, for a report to name.
import { words } from '#words/shared.people';
import { api, formatDateTime, route, type Schema } from '..';
import { ownTables } from '../own-tables';

export interface SharedGame {
  value: string;
  label: string;
}

/** The one on the screen comes first, then those under way, then the latest. */
export async function sharedGames(user: Schema<'User'>): Promise<SharedGame[]> {
  const say = words.value;
  const [open, finished] = await Promise.all([
    ownTables(),
    api.get('/v1/me/games', { query: { with: user.id } }),
  ]);
  const ownFirst = (score: number[], you: number | null): string =>
    ((you ?? 0) % 2 ? [...score].reverse() : score).join('–');
  const games = [
    ...open
      .filter(
        ({ phase, players }) => phase !== 'waiting' && players.some((it) => it?.id === user.id),
      )
      .map(({ id, score, you }) => ({
        value: id,
        label: `${say.underWay} · ${ownFirst(score, you)}`,
      })),
    ...finished.items.map(({ id, score, you, finished_at }) => ({
      value: id,
      label: `${formatDateTime(finished_at)} · ${ownFirst(score, you)}`,
    })),
  ];
  const isShown = ({ value }: SharedGame): number => Number(route.peek().path.includes(value));
  return games.sort((one, other) => isShown(other) - isShown(one));
}
