import { words } from '#words/you.results';
import type { Schema } from '../shared';

type Game = Pick<Schema<'GameRecord'>, 'players' | 'departures'>;

/** Who played in a seat of a past game. Undefined if only a bot did. */
export function personAt({ players, departures }: Game, seat: number): string | undefined {
  const say = words.value;
  const [name, departure] = [players[seat]?.username, departures?.[seat]];
  if (name || !departure) return name;
  if (departure.cause === 'deleted') return say.deletedPlayer;
  return departure.user ? say.namedLeaver({ name: departure.user.username }) : say.leaver;
}
