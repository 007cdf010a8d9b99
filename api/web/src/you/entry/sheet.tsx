// What the forms for getting in have in common.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { words } from '#words/you.entry';
import { account, connection, Field, navigate, route, useTitle } from '../../shared';

export function Sheet(props: { title: string; children: ComponentChildren }): JSX.Element {
  useTitle(props.title);
  return (
    <div class="page you-sheet">
      <div class="panel stack">
        <h1>{props.title}</h1>
        {props.children}
      </div>
    </div>
  );
}

/** For what a phone's keyboard must leave as it is typed. */
export const AS_TYPED = { required: true, autocapitalize: 'none', spellcheck: false } as const;

export function LoginNameField(): JSX.Element {
  return (
    <Field
      label={words.value.nameOrEmail}
      name="username"
      autocomplete="username"
      maxLength={300}
      {...AS_TYPED}
    />
  );
}

export function PasswordField({ label = words.value.password }: { label?: string }): JSX.Element {
  return (
    <Field
      label={label}
      name="password"
      type="password"
      autocomplete="current-password"
      {...AS_TYPED}
    />
  );
}

export function NewPasswordField({
  label = words.value.newPassword,
}: {
  label?: string;
}): JSX.Element {
  return (
    <Field
      label={label}
      hint={words.value.passwordHint}
      name="new_password"
      type="password"
      autocomplete="new-password"
      minLength={8}
      maxLength={256}
      {...AS_TYPED}
    />
  );
}

export function CodeField({ hint, code }: { hint: string; code?: string }): JSX.Element {
  return (
    <Field
      key={code}
      label={words.value.code}
      hint={hint}
      name="code"
      defaultValue={code}
      autocomplete="one-time-code"
      maxLength={100}
      {...AS_TYPED}
    />
  );
}

/** The code that a mailed link has after its #. It is taken out of the address and the history. */
export function useMailedCode(name: string): string | undefined {
  const [code, setCode] = useState<string>();
  const { hash } = route.value;
  // A login that turns out to have ended clears the page, which then reads the address again.
  const isSettled = !account.value || connection.value === 'open';
  useLayoutEffect(() => {
    const given = new URLSearchParams(hash).get(name);
    if (!given) return;
    setCode(given);
    if (isSettled) navigate(location.pathname, { replace: true });
  }, [hash, isSettled]);
  return code;
}
