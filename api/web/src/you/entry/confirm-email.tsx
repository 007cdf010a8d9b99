import type { JSX } from 'preact';
import { words } from '#words/you.entry';
import { account, api, Form, navigate, toast, type Typed, useAction } from '../../shared';
import { keepAccount } from '../../shared/login';
import { CodeField, Sheet, useMailedCode } from './sheet';

/** It takes a press, since some mail servers open every link that they are sent. */
export function ConfirmEmail(): JSX.Element {
  const say = words.value;
  const mailedCode = useMailedCode('verify_email');
  const confirm = useAction(async ({ code }: Typed) => {
    await api.post('/v1/auth/email-verification', { body: { code } });
    toast(say.confirmed);
    if (account.value) keepAccount(await api.get('/v1/me'));
    navigate('/you/account', { replace: true });
  });
  return (
    <Sheet title={say.confirmEmail}>
      {!mailedCode && account.value?.pending_email && (
        <strong>{account.value.pending_email}</strong>
      )}
      <Form action={confirm} submit={say.confirm}>
        <CodeField hint={say.mailedCode} code={mailedCode} />
      </Form>
    </Sheet>
  );
}
