// Taking one's data away, and deleting it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/you.account';
import {
  api,
  Button,
  Dialog,
  ErrorNote,
  Form,
  Panel,
  type Schema,
  toast,
  type Typed,
  useAction,
} from '../../shared';
import { changeLogin } from '../../shared/api';
import { PasswordField } from '../entry/sheet';
import { saveJson } from '../save-json';

type Account = Schema<'Account'>;

export function saveExport(data: Schema<'AccountExport'>): void {
  saveJson(`botifarra-${data.exported_at.slice(0, 10)}`, data);
}

export function DeleteButton({ user, label }: { user: Account; label: string }): JSX.Element {
  const say = words.value;
  const [isAsking, setAsking] = useState(false);
  const remove = useAction(async ({ password }: Typed) => {
    await changeLogin(({ post }) => post('/v1/me/deletion', { body: { password } }));
    toast(say.deleted);
  });
  return (
    <>
      <Button kind="danger" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <p tabIndex={-1} autofocus={user.guest}>
            {say.deleteEffects}
          </p>
          <p class="muted">{say.deleteKeeps}</p>
          <Form action={remove} submit={say.deleteForGood} danger>
            {!user.guest && <PasswordField />}
          </Form>
        </Dialog>
      )}
    </>
  );
}

export function YourData({ user }: { user: Account }): JSX.Element {
  const say = words.value;
  const download = useAction(() => api.get('/v1/me/export').then(saveExport));
  return (
    <Panel title={say.yourData}>
      <p>{say.exportText}</p>
      <div class="row">
        <Button icon="download" busy={download.busy} onClick={download.run}>
          {say.download}
        </Button>
        <DeleteButton user={user} label={say.deleteMine} />
      </div>
      <ErrorNote error={download.error} />
    </Panel>
  );
}
