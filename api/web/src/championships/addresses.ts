import type { Tournament } from './types';

type Query = Record<string, string | number>;

export function addressOf({ id }: Pick<Tournament, 'id'>, section = '', query: Query = {}): string {
  const search = new URLSearchParams(Object.entries(query).map(([name, it]) => [name, `${it}`]));
  return `/championships/${id}${section && `/${section}`}${`${search}` && `?${search}`}`;
}
