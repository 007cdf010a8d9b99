// Friends and chat, as several test files need them.
import { randomUUID } from 'node:crypto';

/** The three kinds of chat, by the beginning of their paths. */
export const GENERAL = '/v1/chat';
export const chatAt = (table) => `/v1/tables/${table.id}`;
export const chatWith = (other) => `/v1/conversations/${other.id}`;

export const say = (client, chat, text, key = randomUUID()) =>
  client.post(`${chat}/messages`, { text }, { 'idempotency-key': key });

export const history = async (client, chat, query = '') =>
  (await client.pages(`${chat}/messages${query}`, 100)).flat();

export const texts = (messages) => messages.map(({ text }) => text);

export const askFriend = (client, other) => client.put(`/v1/friends/${other.id}`);
export const block = (client, other) => client.put(`/v1/blocks/${other.id}`);
export const invite = (client, table, other) =>
  client.put(`/v1/tables/${table.id}/invitations/${other.id}`);
export const listed = async (client, path) => (await client.pages(path, 100)).flat();

export async function befriend(one, other) {
  await askFriend(one, other);
  await askFriend(other, one);
}

/** A socket that follows general chat. */
export async function listen(client) {
  const socket = await client.connect();
  await socket.ask({ type: 'watch_chat' });
  return socket;
}

/** The frames of a type that a socket has been sent up to now. */
export async function framesOf(socket, type) {
  await socket.ping();
  return socket.frames.filter((frame) => frame.type === type);
}

export const heard = async (socket) =>
  (await framesOf(socket, 'message')).map(({ message }) => message);

/** General chat is queued, so only a later message shows that an earlier one is not coming. */
export const untilHeard = (socket, { id }) =>
  socket.until(() => socket.frames.some((it) => it.type === 'message' && it.message.id === id));

/** Waits until the last that a socket was told of a friend's presence is this. */
export function untilPresence(socket, friend, presence) {
  const isTheirs = (frame) => frame.type === 'presence' && frame.user.id === friend.id;
  return socket.until(() => socket.frames.findLast(isTheirs)?.presence === presence);
}

/** Runs `statement` with `crowd`, a table of so many new users. Their names are not checked. */
export function withCrowd(server, count, statement) {
  return server.database.query(`
    CREATE TEMPORARY TABLE made AS SELECT gen_random_uuid() AS id FROM generate_series(1, ${count});
    SET session_replication_role = replica;
    INSERT INTO users (id, username, username_key) SELECT id, id, id FROM made;
    RESET session_replication_role;
    WITH crowd AS (TABLE made)
    ${statement}`);
}

/** A guest with that many private messages of 1,000 emoji, half of them from its `partner`. */
export async function chatterbox(server, count) {
  const [guest, other] = await server.guests(2);
  await server.database.query(`
    INSERT INTO messages (id, sender_id, recipient_id, text, created_at)
    SELECT gen_random_uuid(), pair[1 + n % 2], pair[2 - n % 2], repeat('🃏', 1000),
           now() - (${count} - n) * interval '1 second'
    FROM generate_series(1, ${count}) AS n, CAST('{${guest.id}, ${other.id}}' AS uuid[]) AS pair`);
  return Object.assign(guest, { partner: other });
}
