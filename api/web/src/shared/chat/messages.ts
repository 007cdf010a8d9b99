// A chat's messages: its history, with what the socket adds and removes.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Paged, type Schema, socket, useConnected, useFrame, usePaged } from '..';
import { useRefetchOn } from '../live';
import type { Channel, MessagePage } from './channel';

type Message = Schema<'Message'>;

/** With more news than this, the chat is fetched again, which lets the oldest go. */
const MOST_HEARD = 500;
const MARK_AFTER_MS = 400;

export interface Messages {
  history: Paged<MessagePage>;
  /** Oldest first. */
  messages: Message[];
  add: (message: Message) => void;
}

const oldestSeq = ({ items }: MessagePage): number => items.at(-1)?.seq ?? Infinity;

export function useMessages(channel: Channel, isGeneral: boolean): Messages {
  const [heard, setHeard] = useState<Message[]>([]);
  const [removed, setRemoved] = useState<string[]>([]);
  const history = usePaged(
    async (cursor) => {
      const page = await channel.list(cursor);
      // What was heard before we asked is now in the history, unless it has since gone.
      if (!cursor) setHeard((all) => all.filter((it) => !heard.includes(it)));
      return page;
    },
    [],
    (fresh, shown) => oldestSeq(fresh) <= oldestSeq(shown),
  );
  function add(message: Message): void {
    if (!channel.holds(message)) return;
    setHeard((all) => [...all, message]);
    if (heard.length % MOST_HEARD === MOST_HEARD - 1) history.reload();
  }
  useFrame('message', ({ message }) => add(message));
  useFrame('message_removed', ({ message }) => setRemoved((ids) => [...ids, message.id]));
  // A friend who goes may have blocked the player, or deleted the account.
  useRefetchOn(['friend_removed'], history.reload);
  useConnected(() => {
    if (!isGeneral) return;
    // Only what is fetched once the server listens for us leaves no gap.
    socket.request({ type: 'watch_chat' }).then(history.reload, () => {});
    return () => socket.send({ type: 'unwatch_chat' });
  });

  const messages = useMemo(() => {
    const byId = new Map([...(history.data?.items ?? []), ...heard].map((it) => [it.id, it]));
    return [...byId.values()]
      .filter(({ id }) => !removed.includes(id))
      .sort((a, b) => a.seq - b.seq);
  }, [history.data, heard, removed]);
  return { history, messages, add };
}

/** Moves the read mark up to `seq`, once the player can see the page. */
export function useReadMark(channel: Channel, seq: number | undefined): void {
  useEffect(() => {
    if (!seq) return;
    // A mark that fails is made good by the next.
    const mark = (): unknown => document.hidden || channel.markRead(seq).catch(() => {});
    const timer = setTimeout(mark, MARK_AFTER_MS);
    document.addEventListener('visibilitychange', mark);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', mark);
    };
  }, [seq]);
}
