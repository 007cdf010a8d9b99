// The kinds of chat, behind one shape.
import { api, type Reply, type Schema } from '..';

type Message = Schema<'Message'>;
export type MessagePage = Reply<'/v1/chat/messages'>;

export type Which =
  | { kind: 'general' }
  | { kind: 'table'; id: string; code?: string }
  | { kind: 'private' | 'club'; id: string };

export interface Channel {
  list: (cursor?: string) => Promise<MessagePage>;
  send: (text: string) => Promise<Message>;
  markRead: (seq: number) => Promise<unknown>;
  holds: (message: Message) => boolean;
}

const limit = 50;

const general: Channel = {
  list: (cursor) => api.get('/v1/chat/messages', { query: { cursor, limit } }),
  send: (text) => api.post('/v1/chat/messages', { body: { text } }),
  markRead: (seq) => api.put('/v1/chat/read-mark', { body: { seq } }),
  holds: ({ chat }) => chat === 'general',
};

function atTable(id: string, code?: string): Channel {
  const path = { id };
  return {
    list: (cursor) => api.get('/v1/tables/{id}/messages', { path, query: { cursor, limit, code } }),
    send: (text) => api.post('/v1/tables/{id}/messages', { path, body: { text } }),
    markRead: (seq) =>
      api.put('/v1/tables/{id}/read-mark', { path, query: { code }, body: { seq } }),
    holds: ({ table }) => table === id,
  };
}

function withPerson(id: string): Channel {
  const path = { user_id: id };
  return {
    list: (cursor) =>
      api.get('/v1/conversations/{user_id}/messages', { path, query: { cursor, limit } }),
    send: (text) => api.post('/v1/conversations/{user_id}/messages', { path, body: { text } }),
    markRead: (seq) => api.put('/v1/conversations/{user_id}/read-mark', { path, body: { seq } }),
    holds: ({ chat, sender, recipient }) =>
      chat === 'private' && [sender.id, recipient?.id].includes(id),
  };
}

function inClub(id: string): Channel {
  const path = { club_id: id };
  return {
    list: (cursor) => api.get('/v1/clubs/{club_id}/messages', { path, query: { cursor, limit } }),
    send: (text) => api.post('/v1/clubs/{club_id}/messages', { path, body: { text } }),
    markRead: (seq) => api.put('/v1/clubs/{club_id}/read-mark', { path, body: { seq } }),
    holds: ({ club }) => club === id,
  };
}

export function channelOf(which: Which): Channel {
  if (which.kind === 'general') return general;
  if (which.kind === 'club') return inClub(which.id);
  return which.kind === 'table' ? atTable(which.id, which.code) : withPerson(which.id);
}
