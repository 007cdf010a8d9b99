// What the players and the teams are called, for whoever is looking.
import { words } from '#words/table.game';
import { playerWords } from '../../shared';
import { playerName } from '../felt';
import type { Side } from '../model/seats';
import type { View } from '../model/types';

export const namesAt = (view: View): string[] =>
  view.seats.map(({ user }, seat) => playerName(user, seat));

export function teamName(side: Side, view: View): string {
  const { us, them } = playerWords.value.team;
  return (view.you === null ? words.value.colours : { near: us, far: them })[side];
}
