import { words as conduct } from '#words/clubs.conduct';
import { words } from '#words/shared.chat';
import './chat.css';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  accountId,
  Avatar,
  Button,
  classes,
  confirmFirst,
  Empty,
  ErrorNote,
  formatDate,
  formatDateTime,
  formatTime,
  IconButton,
  Loaded,
  type Schema,
} from '..';
import { PlayerDialog } from '../people/player-card';
import { ReportDialog } from '../people/report';
import { channelOf, type Which } from './channel';
import { Composer } from './composer';
import { useMessages, useReadMark } from './messages';

type Message = Schema<'Message'>;

const NEAR_THE_END_PX = 60;

function whenSent({ created_at }: Message): string {
  const isToday = new Date(created_at).toDateString() === new Date().toDateString();
  return isToday
    ? formatTime(created_at)
    : formatDate(created_at, { day: 'numeric', month: 'short' });
}

interface LineProps {
  message: Message;
  onSender: (user: Schema<'User'>) => void;
  onReport: (message: Message) => void;
  onRemove?: (message: Message) => Promise<unknown>;
}

function RemoveButton({
  message,
  onRemove,
}: Required<Pick<LineProps, 'message' | 'onRemove'>>): JSX.Element {
  const say = conduct.value;
  const question = {
    title: say.removeQuestion,
    text: message.text,
    action: say.removeAction,
    danger: true,
  };
  return (
    <IconButton
      small
      icon="close"
      label={say.remove({ name: message.sender.username })}
      onClick={async () => (await confirmFirst(question)) && onRemove(message)}
    />
  );
}

function Line({ message, onSender, onReport, onRemove }: LineProps): JSX.Element {
  const { sender, text, created_at } = message;
  const isMine = sender.id === accountId.value;
  return (
    <div class={classes('chat-line', isMine && 'chat-mine')}>
      {!isMine && <Avatar user={sender} size={30} />}
      <div class="chat-bubble">
        {isMine ? (
          <span class="sr-only">{words.value.you}</span>
        ) : (
          <button type="button" class="chat-sender" onClick={() => onSender(sender)}>
            <bdi>{sender.username}</bdi>
          </button>
        )}
        <p dir="auto">{text}</p>
        <time dateTime={created_at} title={formatDateTime(created_at)}>
          {whenSent(message)}
        </time>
      </div>
      {!isMine && (
        <IconButton
          small
          icon="flag"
          label={words.value.report({ name: sender.username })}
          onClick={() => onReport(message)}
        />
      )}
      {onRemove && <RemoveButton message={message} onRemove={onRemove} />}
    </div>
  );
}

/** Follows new messages unless the reader has scrolled away, and holds still as old ones come. */
function useScrolling(messages: Message[]): RefObject<HTMLDivElement> {
  const log = useRef<HTMLDivElement>(null);
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = log.current ?? {};
  const wasAtEnd = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
  const last = messages.at(-1);
  const topLine = log.current?.querySelector<HTMLElement>('.chat-line');
  const topWas = topLine?.offsetTop ?? 0;
  useLayoutEffect(() => {
    if (topLine?.isConnected) log.current?.scrollTo(0, scrollTop + topLine.offsetTop - topWas);
  }, [messages[0]?.id]);
  useLayoutEffect(() => {
    if (wasAtEnd || last?.sender.id === accountId.peek())
      log.current?.scrollTo(0, log.current.scrollHeight);
  }, [last?.id]);
  return log;
}

interface ChatProps {
  of: Which;
  canWrite?: boolean;
  /** For somebody who may remove any message. */
  onRemove?: LineProps['onRemove'];
}

const keyOf = (which: Which): string => ('id' in which ? which.id : '');

function OneChat({ of, canWrite = true, onRemove }: ChatProps): JSX.Element {
  const channel = channelOf(of);
  const { history, messages, add } = useMessages(channel, of.kind === 'general');
  const [sender, setSender] = useState<Schema<'User'> | null>(null);
  const [reported, setReported] = useState<Message | null>(null);
  const log = useScrolling(history.data ? messages : []);
  useReadMark(channel, messages.at(-1)?.seq);
  return (
    <div class="chat">
      <div ref={log} class="chat-log" role="region" aria-label={words.value.messages} tabIndex={0}>
        <Loaded of={history}>
          {({ next }) => (
            <>
              {next && (
                <Button small busy={history.more.busy} onClick={history.more.run}>
                  {words.value.earlier}
                </Button>
              )}
              <ErrorNote error={history.more.error} />
              {messages.length === 0 && <Empty>{words.value.none}</Empty>}
              <div role="log">
                {messages.map((it) => (
                  <Line
                    key={it.id}
                    message={it}
                    onSender={setSender}
                    onReport={setReported}
                    onRemove={onRemove}
                  />
                ))}
              </div>
            </>
          )}
        </Loaded>
      </div>
      {canWrite && <Composer chat={keyOf(of)} onSend={(text) => channel.send(text).then(add)} />}
      {sender && <PlayerDialog user={sender} onClose={() => setSender(null)} />}
      {reported && (
        <ReportDialog user={reported.sender} message={reported} onClose={() => setReported(null)} />
      )}
    </div>
  );
}

/** It is as high as `--chat-height`, or fills a flex column. */
export function Chat(props: ChatProps): JSX.Element {
  return <OneChat key={keyOf(props.of)} {...props} />;
}
