// The password, the e-mail address and the recovery code. Each change takes the current password.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/you.account';
import { words as entryWords } from '#words/you.entry';
import {
  api,
  Button,
  Dialog,
  Field,
  Form,
  navigate,
  Panel,
  type Schema,
  toast,
  type Typed,
  useAction,
  useLoad,
} from '../../shared';
import { keepAccount } from '../../shared/login';
import { fetchPolicy } from '../../shared/policy';
import { makeRecoveryCode, noteAsking, setPassword } from '../../shared/recovery/requests';
import { NewPasswordField, PasswordField } from '../entry/sheet';

interface ChangeProps {
  label: string;
  change: (typed: Typed) => Promise<unknown>;
  children?: ComponentChildren;
}

function ChangeDialog({
  label,
  change,
  children,
  onClose,
}: ChangeProps & { onClose: () => void }): JSX.Element {
  const action = useAction((typed: Typed) => change(typed).then(onClose));
  return (
    <Dialog title={label} onClose={onClose}>
      <Form action={action} submit={label}>
        <PasswordField label={words.value.currentPassword} />
        {children}
      </Form>
    </Dialog>
  );
}

function Change(props: ChangeProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        {props.label}
      </Button>
      {isOpen && <ChangeDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Setting(props: { name: string; note: string; children: ComponentChildren }): JSX.Element {
  return (
    <li class="you-setting">
      <div class="you-text">
        <strong>{props.name}</strong>
        <small class="muted">{props.note}</small>
      </div>
      <div class="row">{props.children}</div>
    </li>
  );
}

async function changePassword(username: string, { password, new_password }: Typed): Promise<void> {
  const body = { password, new_password };
  await setPassword(({ put }) => put('/v1/me/password', { body }), {
    username,
    password: new_password,
  });
  toast(entryWords.value.passwordChanged);
}

function replaceRecoveryCode({ password }: Typed): Promise<void> {
  noteAsking();
  return makeRecoveryCode(password);
}

async function setEmail({ password, email }: Typed): Promise<void> {
  const user = await api.put('/v1/me/email', { body: { password, email } });
  keepAccount(user);
  if (user.pending_email) navigate('/you/confirm-email');
}

async function removeEmail({ password }: Typed): Promise<void> {
  keepAccount(await api.post('/v1/me/email/removal', { body: { password } }));
}

function EmailSetting({ user }: { user: Schema<'Account'> }): JSX.Element | null {
  const say = words.value;
  const { email, pending_email } = user;
  const canMail = useLoad(fetchPolicy).data?.email_available;
  const note = [email, pending_email && say.pending({ address: pending_email })]
    .filter(Boolean)
    .join(' · ');
  if (!canMail && !note) return null;
  return (
    <Setting name={say.email} note={note || say.noEmail}>
      {pending_email && (
        <Button small kind="primary" href="/you/confirm-email">
          {say.enterCode}
        </Button>
      )}
      {canMail && (
        <Change label={say.setEmail} change={setEmail}>
          <Field label={say.email} name="email" type="email" autocomplete="email" required />
        </Change>
      )}
      {note && <Change label={say.removeEmail} change={removeEmail} />}
    </Setting>
  );
}

export function Credentials({ user }: { user: Schema<'Account'> }): JSX.Element {
  const say = words.value;
  return (
    <Panel title={say.gettingIn}>
      <ul class="list">
        <Setting name={say.password} note={say.passwordNote}>
          <Change
            label={say.changePassword}
            change={(typed) => changePassword(user.username, typed)}
          >
            <NewPasswordField />
          </Change>
        </Setting>
        <EmailSetting user={user} />
        <Setting
          name={say.recovery}
          note={user.has_recovery_code ? say.hasRecovery : say.noRecovery}
        >
          <Change label={say.newRecovery} change={replaceRecoveryCode} />
        </Setting>
      </ul>
    </Panel>
  );
}
