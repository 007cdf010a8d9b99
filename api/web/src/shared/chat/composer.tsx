import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { accountId, ErrorNote, IconButton, useAction } from '..';
import { words } from './words';

const MOST_CHARACTERS = 1000;
const MOST_ROWS = 4;

const drafts = new Map<string, Signal<string>>();

/** What is typed outlasts the composer, which goes whenever a phone's chat is closed. */
function draftIn(chat: string): Signal<string> {
  const key = `${accountId.value} ${chat}`;
  const draft = drafts.get(key) ?? signal('');
  drafts.set(key, draft);
  return draft;
}

interface ComposerProps {
  /** Tells this chat from the others. */
  chat: string;
  onSend: (text: string) => Promise<void>;
}

export function Composer({ chat, onSend }: ComposerProps): JSX.Element {
  const draft = draftIn(chat);
  const text = draft.value;
  const send = useAction(async () => {
    if (!text.trim()) return;
    await onSend(text);
    // The text stays until it is stored, and so does whatever was typed after it meanwhile.
    if (draft.value.startsWith(text)) draft.value = draft.value.slice(text.length);
  });
  function submit(event: Event): void {
    event.preventDefault();
    send.run();
  }
  return (
    <form class="chat-composer" onSubmit={submit}>
      <ErrorNote error={send.error} />
      <textarea
        class="input"
        aria-label={words.value.message}
        placeholder={words.value.placeholder}
        enterkeyhint="send"
        maxLength={MOST_CHARACTERS}
        rows={Math.min(text.split('\n').length, MOST_ROWS)}
        value={text}
        onInput={(event) => (draft.value = event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) submit(event);
        }}
      />
      <IconButton
        type="submit"
        kind="primary"
        icon="send"
        label={words.value.send}
        busy={send.busy}
      />
    </form>
  );
}
