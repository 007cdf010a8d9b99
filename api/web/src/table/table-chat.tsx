import type { JSX } from 'preact';
import { words } from '#words/table.common';
import { Chat } from '../shared/chat';
import type { View } from './model/types';

const IN_HAND: View['phase'][] = ['declaring', 'doubling', 'playing'];

function whySilent({ you, chat, phase }: View): string | undefined {
  if (you === null) return words.value.spectatorsRead;
  return chat === 'between_hands' && IN_HAND.includes(phase) ? words.value.chatSilenced : undefined;
}

/** A player may type during a silent hand, and send when it ends. */
export function TableChat({ view }: { view: View }): JSX.Element {
  const { id, code, you } = view;
  const note = whySilent(view);
  return (
    <>
      <Chat of={{ kind: 'table', id, code }} canWrite={you !== null} />
      {note && <p class="muted">{note}</p>}
    </>
  );
}
