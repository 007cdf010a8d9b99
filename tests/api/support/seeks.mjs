// Waiting for a rated game.
import { watchStart } from './history.mjs';
import { times } from './wait.mjs';

export const SEEK = '/v1/me/seek';

/** Members who are online. Each has its `socket`. */
export function seekers(server, count = 4) {
  return times(count, async () => {
    const client = await server.member();
    return Object.assign(client, { socket: await client.connect() });
  });
}

export async function seekTogether([one, other], wishes) {
  await one.put(SEEK, { ...wishes, partner: other.id });
  await other.put(SEEK, { ...wishes, partner: one.id });
}

/** The next table that is found for them, which must be the same for all. */
export async function tableFoundFor(clients) {
  const frames = await Promise.all(clients.map(({ socket }) => socket.next('seek_found')));
  const ids = new Set(frames.map(({ game }) => game));
  if (ids.size !== 1) throw new Error(`they were sent to ${ids.size} tables`);
  return { ...frames[0], id: frames[0].game };
}

/** Each party is one client or two partners. Gives their watches in seat order, once dealt. */
export async function startSoughtGame(parties) {
  for (const party of parties) {
    await (Array.isArray(party) ? seekTogether(party) : party.put(SEEK));
  }
  return watchStart(await tableFoundFor(parties.flat()), parties.flat());
}
