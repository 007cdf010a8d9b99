// What the players and the teams are called, for whoever is looking.
import { playerName } from '../felt';
import type { Side } from '../model/seats';
import type { View } from '../model/types';
import { words } from './words';

export const namesAt = (view: View): string[] =>
  view.seats.map(({ user }, seat) => playerName(user, seat));

export const teamName = (side: Side, view: View): string =>
  (view.you === null ? words.value.colours : words.value.teams)[side];
