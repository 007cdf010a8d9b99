import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ErrorNote, IconButton, useAction } from '..';
import { words } from './words';

const MOST_CHARACTERS = 1000;
const MOST_ROWS = 4;

export function Composer({ onSend }: { onSend: (text: string) => Promise<void> }): JSX.Element {
  const [text, setText] = useState('');
  const send = useAction(async () => {
    if (!text.trim()) return;
    await onSend(text);
    // The text stays until it is stored, and so does whatever was typed after it meanwhile.
    setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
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
        onInput={(event) => setText(event.currentTarget.value)}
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
