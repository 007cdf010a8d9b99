import { stored } from './storage';

export interface ChampionshipGame {
  tournament: string;
  table: string;
}

/** The last table that a championship gave the player, for the way back from it. */
export const championshipGame = stored<ChampionshipGame>('championship_game');
