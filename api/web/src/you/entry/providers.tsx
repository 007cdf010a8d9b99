// Signing in with Apple, Google and other providers.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { words } from '#words/you.entry';
import {
  api,
  Button,
  ErrorNote,
  Field,
  Form,
  Spinner,
  navigate,
  type Schema,
  toast,
  type Typed,
  useAction,
  useLoad,
} from '../../shared';
import { client } from '../../shared/client';
import { keepAccount } from '../../shared/login';
import { fetchPolicy } from '../../shared/policy';
import {
  answerFor,
  dropAnswer,
  type IdentityProof,
  leaveFor,
  providerLabel,
} from './provider-trip';
import { AS_TYPED, Sheet } from './sheet';

const SIGN_IN = 'sign in';

/** The names of those that a browser can use. */
export function useWebProviders(): string[] {
  const providers = useLoad(fetchPolicy).data?.providers ?? [];
  return providers.filter(({ web }) => web).map(({ name }) => name);
}

export function SignInButtons({ onDone }: { onDone: () => void }): JSX.Element {
  const say = words.value;
  const providers = useWebProviders();
  const enter = useAction(async (body: IdentityProof) => {
    dropAnswer();
    const { user, created } = await client.post('/v1/auth/oidc', { body });
    if (created) return navigate('/you/welcome', { replace: true });
    toast(words.value.welcome({ name: user.username })); // in the account's language, by now
    onDone();
  });
  useLayoutEffect(() => {
    const identity = answerFor(SIGN_IN)?.identity;
    if (identity) enter.run(identity);
  }, []);
  if (enter.busy) return <Spinner />;
  return (
    <>
      <ErrorNote error={enter.error} />
      {providers.map((name) => (
        <Button key={name} onClick={() => leaveFor(name, { purpose: SIGN_IN })}>
          {say.continueWith({ provider: providerLabel(name) })}
        </Button>
      ))}
    </>
  );
}

/** For an account that a provider has just made. */
export function ChooseName({ user }: { user: Schema<'Account'> }): JSX.Element {
  const say = words.value;
  const choose = useAction(async ({ username }: Typed) => {
    const named = await api.patch('/v1/me', { body: { username } });
    keepAccount(named);
    toast(say.welcome({ name: named.username }));
    navigate('/you', { replace: true });
  });
  return (
    <Sheet title={say.chooseName}>
      <Form action={choose} submit={say.keepName}>
        <Field
          label={say.name}
          hint={say.nameHint}
          name="username"
          defaultValue={user.username}
          autocomplete="nickname"
          maxLength={100}
          {...AS_TYPED}
        />
      </Form>
    </Sheet>
  );
}
