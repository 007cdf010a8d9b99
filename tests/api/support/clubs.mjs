// Clubs, as several test files need them.
import { randomUUID } from 'node:crypto';
import { untilFolded, watchStart } from './history.mjs';
import { isFinished, playUntil } from './play.mjs';
import { listed } from './social.mjs';

/** Where a club's routes begin, its chat's among them. */
export const at = ({ id }) => `/v1/clubs/${id}`;

export const found = (client, fields) =>
  client.post('/v1/clubs', { name: `Penya ${randomUUID()}`, joining: 'open', ...fields });
export const join = (client, club) => client.put(`${at(club)}/membership`);
export const leave = (client, club) => client.delete(`${at(club)}/membership`);
export const place = (organiser, club, { id }, status) =>
  organiser.put(`${at(club)}/members/${id}`, { status });
export const inviteTo = (organiser, club, { id }) => organiser.put(`${at(club)}/invitations/${id}`);
export const remove = (organiser, club, { id }) => organiser.delete(`${at(club)}/members/${id}`);
export const statusOf = async (client, club) => (await client.get(at(club))).you;
export const organisersOf = async ({ anonymous }, club) =>
  (await anonymous.get(at(club))).organisers.map(({ id }) => id);
export const peopleOf = async (client, club, query = '') =>
  (await listed(client, `${at(club)}/members${query}`)).map(({ user }) => user.id);
export const rankingOf = (client, club, query = '') =>
  listed(client, `${at(club)}/ranking${query}`);

/** An open club whose games are of one hand, with `members` who joined in that order. */
export async function clubWith(server, members, fields) {
  const organiser = await server.member();
  const club = await found(organiser, { rules: { max_hands: 1, turn_seconds: 3600 }, ...fields });
  for (const member of members) await join(member, club);
  return { club, organiser, members };
}

/** Seats the clients in order at a table of the club's, and starts it. Gives their watches. */
export async function startClubGame(club, [host, ...others]) {
  const table = await host.post(`${at(club)}/tables`);
  for (const client of others) await client.post('/v1/tables/join', { table: table.id });
  await host.at(table, 'start');
  return watchStart(table, [host, ...others]);
}

/** Gives the last view, once the game is counted. */
export async function playToTheCount(server, players) {
  const { view } = await playUntil(players, isFinished);
  await untilFolded(server.database);
  return view;
}
