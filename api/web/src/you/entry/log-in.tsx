import type { JSX } from 'preact';
import { words } from '#words/you.entry';
import {
  account,
  Button,
  ensureLogin,
  ErrorNote,
  Form,
  navigate,
  route,
  toast,
  type Typed,
  useAction,
} from '../../shared';
import { client } from '../../shared/client';
import { useGuestAttempt } from './guest-attempt';
import { SignInButtons } from './providers';
import { LoginNameField, PasswordField, Sheet } from './sheet';

/** The form also stands in for any page that needs a login, which then appears by itself. */
function goOn(): void {
  if (route.value.path[1] === 'login') navigate('/you', { replace: true });
}

export function LogIn(): JSX.Element {
  const say = words.value;
  const guestAttempt = useGuestAttempt();
  const enter = useAction(async ({ username, password }: Typed) => {
    const { user } = await client.logIn({ username, password });
    toast(words.value.welcome({ name: user.username })); // in the account's language, by now
    guestAttempt.tellOutcome();
    goOn();
  });
  const beGuest = useAction(() => ensureLogin().then(goOn));
  return (
    <Sheet title={say.logIn}>
      {account.value?.guest && <p class="muted">{say.guestComesAlong}</p>}
      {guestAttempt.note}
      <Form action={enter} submit={say.logIn}>
        <LoginNameField />
        <PasswordField />
      </Form>
      <a href="/you/reset-password">{say.forgot}</a>
      <hr />
      <SignInButtons onDone={goOn} />
      <Button href="/you/register">{say.register}</Button>
      {!account.value && (
        <Button busy={beGuest.busy} onClick={beGuest.run}>
          {say.asGuest}
        </Button>
      )}
      <ErrorNote error={beGuest.error} />
    </Sheet>
  );
}
