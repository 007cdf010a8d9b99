// Export and deletion with no login, for an app store's listing and for banned accounts.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  account,
  api,
  Choice,
  confirmFirst,
  Form,
  optionsOf,
  type Typed,
  useAction,
  useLoad,
} from '../../shared';
import { deviceToken } from '../../shared/login';
import { fetchPolicy } from '../../shared/policy';
import { AskForCode } from '../entry/reset-password';
import { CodeField, LoginNameField, PasswordField, Sheet } from '../entry/sheet';
import { words as entryWords } from '../entry/words';
import { DeleteButton, saveExport } from './data';
import { words } from './words';

function ProofForm({
  hasMail,
  onDeleted,
}: {
  hasMail?: boolean;
  onDeleted: () => void;
}): JSX.Element {
  const say = words.value;
  const [wish, setWish] = useState<keyof typeof say.wishes>('delete');
  const [proof, setProof] = useState<keyof typeof say.proofs>('password');
  const send = useAction(async ({ username, password, code }: Typed) => {
    const body = code
      ? { code }
      : { username, password, device_token: deviceToken.value ?? undefined };
    if (wish === 'export') return saveExport(await api.post('/v1/account/export', { body }));
    const question = { title: say.deleteMine, text: say.deleteEffects, action: say.deleteForGood };
    if (!(await confirmFirst({ ...question, danger: true }))) return;
    await api.post('/v1/account/deletion', { body });
    onDeleted();
  });
  const { eitherCode, onlyRecoveryCode } = entryWords.value;
  return (
    <>
      <Choice label={say.wish} value={wish} options={optionsOf(say.wishes)} onChange={setWish} />
      <Choice label={say.proof} value={proof} options={optionsOf(say.proofs)} onChange={setProof} />
      {proof === 'code' && hasMail && <AskForCode />}
      <Form
        action={send}
        submit={wish === 'delete' ? say.deleteMine : say.download}
        danger={wish === 'delete'}
      >
        {proof === 'code' ? (
          <CodeField hint={hasMail ? eitherCode : onlyRecoveryCode} />
        ) : (
          <>
            <LoginNameField />
            <PasswordField />
          </>
        )}
      </Form>
    </>
  );
}

export function PublicDeletion(): JSX.Element {
  const [say, user] = [words.value, account.value];
  const policy = useLoad(fetchPolicy).data;
  const [isDeleted, setDeleted] = useState(false);
  return (
    <Sheet title={say.deleteTitle}>
      {isDeleted ? (
        <p role="alert">{say.deleted}</p>
      ) : (
        <>
          <p>{say.deleteEffects}</p>
          <p class="muted">{say.deleteKeeps}</p>
          <ProofForm hasMail={policy?.email_available} onDeleted={() => setDeleted(true)} />
          <hr />
          <p class="muted">
            {user?.guest
              ? say.guestHere(user.username)
              : policy && say.guestsElsewhere(policy.idle_guest_days)}
          </p>
          {user?.guest && <DeleteButton user={user} label={say.deleteGuest} />}
        </>
      )}
    </Sheet>
  );
}
