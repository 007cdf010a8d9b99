import { type Schema, useFrame } from '../shared';
import { useFirstOpening } from '../shared/live';

export type Club = Schema<'Club'>;

export interface ClubProps {
  club: Club;
}

export const isMember = ({ you }: Club): boolean => you === 'member' || you === 'organiser';
export const isOrganiser = ({ you }: Club): boolean => you === 'organiser';
export const addressOf = ({ id }: Pick<Club, 'id'>): string => `/clubs/${id}`;

/** Calls `refetch` when the server says that this club has changed. */
export function useClubNews(id: string, refetch: () => void): void {
  useFrame('club_changed', ({ club }) => club === id && refetch());
  useFirstOpening(refetch);
}
