// What the lobby's panel and the notes on other pages both say of seeks.
import type { JSX } from 'preact';
import { words } from '#words/seeks.queue';
import { Button } from './buttons';
import type { Schema } from './contract';
import { endSeek, queue } from './seek';

export function SeekStatus(props: { seek: Schema<'Seek'>; class: string }): JSX.Element {
  const say = words.value;
  const { status, partner, variant } = props.seek;
  const name = partner?.username ?? '';
  const count = (variant ? queue.value?.variants[variant] : queue.value?.waiting) ?? 0;
  const doing = partner ? say.seekingWith({ name }) : say.seeking;
  return (
    <div class={props.class}>
      <p role="status">
        {status === 'awaiting_partner' ? (
          say.awaitingPartner({ name })
        ) : (
          <>
            <strong>{doing}</strong> {say.waiting({ count })}
          </>
        )}
      </p>
      <Button small onClick={endSeek}>
        {say.stop}
      </Button>
    </div>
  );
}
