import type { JSX } from 'preact';
import { words } from '#words/shared.chat';
import { ErrorNote, IconButton, useAction } from '..';
import { personal } from '../personal';

const MOST_CHARACTERS = 1000;
const MOST_ROWS = 4;

/** What is typed outlasts the composer, which goes whenever a phone's chat is closed. */
const drafts = personal<Record<string, string | undefined>>({});

function keepDraft(chat: string, text: string): void {
  drafts.value = { ...drafts.peek(), [chat]: text };
}

interface ComposerProps {
  /** Tells this chat from the others. */
  chat: string;
  onSend: (text: string) => Promise<void>;
}

export function Composer({ chat, onSend }: ComposerProps): JSX.Element {
  const text = drafts.value[chat] ?? '';
  const send = useAction(async () => {
    if (!text.trim()) return;
    await onSend(text);
    // The text stays until it is stored, and so does whatever was typed after it meanwhile.
    const typed = drafts.peek()[chat];
    if (typed?.startsWith(text)) keepDraft(chat, typed.slice(text.length));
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
        onInput={(event) => keepDraft(chat, event.currentTarget.value)}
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
