import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/shared.people';
import {
  api,
  Choice,
  Dialog,
  Field,
  Form,
  optionsOf,
  type Schema,
  Select,
  toast,
  type Typed,
  useAction,
} from '..';

interface ReportProps {
  user: Schema<'User'>;
  /** What they wrote, if that is what is reported. */
  message?: Schema<'Message'>;
  onClose: () => void;
}

export function ReportDialog({ user, message, onClose }: ReportProps): JSX.Element {
  const say = words.value;
  const [kind, setKind] = useState<'user' | 'avatar'>('user');
  const [reason, setReason] = useState<Schema<'ReportReason'>>('abuse');
  const send = useAction(async ({ comment }: Typed) => {
    const what = message
      ? { kind: 'message' as const, message: message.id }
      : { kind, user: user.id };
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
        <Field label={say.comment} name="comment" maxLength={2000} autocomplete="off" />
      </Form>
    </Dialog>
  );
}
