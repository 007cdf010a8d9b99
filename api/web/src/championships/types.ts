import type { Schema } from '../shared';

export type Tournament = Schema<'Tournament'>;
export type Pair = Schema<'Pair'>;
export type Match = Schema<'Match'>;
export type Standing = Schema<'Standing'>;
export type Standings = Schema<'StandingsPage'>;

/** The `limit` at which one page of a list holds the largest field. */
export const WHOLE_FIELD = 2048;

export const isLeague = (it: Pick<Tournament, 'games_per_match'>): boolean =>
  it.games_per_match > 1;

export const hasBracket = ({ format }: Tournament): boolean =>
  format === 'knockout' || format === 'groups';

export const takesEntries = ({ status, format, late_entries }: Tournament): boolean =>
  status === 'open' || (status === 'running' && late_entries && format !== 'knockout');
