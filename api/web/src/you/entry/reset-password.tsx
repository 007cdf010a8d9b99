import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/you.entry';
import { api, Field, Form, navigate, toast, type Typed, useAction, useLoad } from '../../shared';
import { fetchPolicy } from '../../shared/policy';
import { setPassword } from '../../shared/recovery/requests';
import { useGuestAttempt } from './guest-attempt';
import { CodeField, NewPasswordField, Sheet, useMailedCode } from './sheet';

export function AskForCode(): JSX.Element {
  const say = words.value;
  const [isSent, setSent] = useState(false);
  const ask = useAction(async ({ email }: Typed) => {
    setSent(false);
    await api.post('/v1/auth/password-reset-request', { body: { email } });
    setSent(true);
  });
  return (
    <>
      <Form action={ask} submit={say.mailMe}>
        <Field label={say.email} name="email" type="email" autocomplete="email" required />
      </Form>
      {isSent && <p role="alert">{say.mailed}</p>}
      <hr />
    </>
  );
}

export function ResetPassword(): JSX.Element {
  const say = words.value;
  const mailedCode = useMailedCode('reset_password');
  const hasMail = useLoad(fetchPolicy).data?.email_available;
  const guestAttempt = useGuestAttempt();
  const reset = useAction(async ({ code, new_password }: Typed) => {
    await setPassword(({ post }) =>
      post('/v1/auth/password-reset', { body: { code, new_password } }),
    );
    toast(say.passwordChanged);
    guestAttempt.tellOutcome();
    navigate('/you', { replace: true });
  });
  const isOffered = hasMail && (!mailedCode || Boolean(reset.error));
  return (
    <Sheet title={say.reset}>
      {isOffered && <AskForCode />}
      {guestAttempt.note}
      <Form action={reset} submit={say.setPassword}>
        <CodeField hint={hasMail ? say.eitherCode : say.onlyRecoveryCode} code={mailedCode} />
        <NewPasswordField />
      </Form>
    </Sheet>
  );
}
