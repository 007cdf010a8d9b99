import { stored } from './storage';

export interface ChampionshipGame {
  tournament: string;
  table: string;
}

/** The last table that a championship gave the player, for the way back from it. */
export const championshipGame = stored<ChampionshipGame>('championship_game');

/** The id of the championship that a table of the player's is for, if it is for one. */
export function championshipAt({ id }: { id: string }): string | undefined {
  const game = championshipGame.value;
  return game?.table === id ? game.tournament : undefined;
}
