// What the lobby's panel and the notes on other pages both say of seeks.
import type { JSX } from 'preact';
import { words } from '#words/seeks.queue';
import { Button } from './buttons';
import type { Schema } from './contract';
import { beginSeek, endSeek, queue } from './seek';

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

export function PartnerRequests(props: { class: string }): JSX.Element {
  const say = words.value;
  return (
    <>
      {queue.value?.asked_by.map(({ user, variant }) => (
        <div key={user.id} class={props.class}>
          <p role="status">
            {say.asksYou({ name: user.username })} {variant && say.inVariant[variant]}
          </p>
          <Button
            small
            kind="primary"
            aria-label={say.acceptNamed({ name: user.username })}
            onClick={() => beginSeek(variant, user.id)}
          >
            {say.accept}
          </Button>
        </div>
      ))}
    </>
  );
}
