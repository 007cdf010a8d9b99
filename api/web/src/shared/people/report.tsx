import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/shared.people';
import {
  api,
  Choice,
  Dialog,
  Field,
  Form,
  Loaded,
  optionsOf,
  type Schema,
  Select,
  toast,
  type Typed,
  useAction,
  useLoad,
} from '..';
import { sharedGames } from './shared-games';

interface ReportProps {
  user: Schema<'User'>;
  /** What they wrote, if that is what is reported. */
  message?: Schema<'Message'>;
  onClose: () => void;
}

/** A field of the form, which begins at the likeliest game. */
function GameField({ user }: Pick<ReportProps, 'user'>): JSX.Element {
  const say = words.value;
  const games = useLoad(() => sharedGames(user), [user.id]);
  const [chosen, choose] = useState<string>();
  const game = chosen ?? games.data?.[0]?.value ?? '';
  return (
    <Loaded of={games}>
      {(shared) =>
        shared.length > 0 && (
          <>
            <Select
              label={say.game}
              value={game}
              options={[...shared, { value: '', label: say.noGame }]}
              onChange={choose}
            />
            <input type="hidden" name="game" value={game} />
            {game && <small class="muted">{say.gameIsShown}</small>}
          </>
        )
      }
    </Loaded>
  );
}

export function ReportDialog({ user, message, onClose }: ReportProps): JSX.Element {
  const say = words.value;
  const [kind, setKind] = useState<'user' | 'avatar'>('user');
  const [reason, setReason] = useState<Schema<'ReportReason'>>('abuse');
  const send = useAction(async ({ comment, game }: Typed) => {
    const what = message
      ? { kind: 'message' as const, message: message.id }
      : { kind, user: user.id, game: game || undefined };
    await api.post('/v1/reports', { body: { ...what, reason, comment: comment || undefined } });
    onClose();
    toast(say.reported);
  });
  return (
    <Dialog title={say.reportTitle({ name: user.username })} onClose={onClose}>
      <Form action={send} submit={say.sendReport} danger>
        {message ? (
          <blockquote class="report-quote" dir="auto" tabIndex={0}>
            {message.text}
          </blockquote>
        ) : (
          <Choice
            label={say.reportWhat}
            value={kind}
            options={optionsOf(say.kinds)}
            onChange={setKind}
          />
        )}
        <Select
          label={say.reason}
          value={reason}
          options={optionsOf(say.reasons)}
          onChange={setReason}
        />
        {!message && kind === 'user' && reason === 'cheating' && <GameField user={user} />}
        <Field label={say.comment} name="comment" maxLength={2000} autocomplete="off" />
      </Form>
    </Dialog>
  );
}
