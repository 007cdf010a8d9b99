// Export and deletion with no login, for an app store's listing and for banned accounts.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/you.account';
import { words as entryWords } from '#words/you.entry';
import { account, Choice, optionsOf, route, type Typed, useLoad } from '../../shared';
import { recheckLogin } from '../../shared/login';
import { personal } from '../../shared/personal';
import { fetchPolicy } from '../../shared/policy';
import { AskForCode } from '../entry/reset-password';
import { CodeField, LoginNameField, PasswordField, Sheet } from '../entry/sheet';
import { DeleteButton } from './data';
import { ProofForm } from './proof-form';

/** The visit to this page in which an account was deleted. */
const deletedAt = personal<object | null>(null);

/** The account may be the one that is logged in here, whose end clears the page: that goes first. */
async function noteDeleted(): Promise<void> {
  await recheckLogin().catch(() => {});
  deletedAt.value = route.peek();
}

const proofOf = ({ username, password, code }: Typed) => (code ? { code } : { username, password });

function AnyProofForm({ hasMail }: { hasMail?: boolean }): JSX.Element {
  const say = words.value;
  const [proof, setProof] = useState<keyof typeof say.proofs>('password');
  const { eitherCode, onlyRecoveryCode } = entryWords.value;
  const choice = (
    <>
      <Choice label={say.proof} value={proof} options={optionsOf(say.proofs)} onChange={setProof} />
      {proof === 'code' && hasMail && <AskForCode />}
    </>
  );
  return (
    <ProofForm proofOf={proofOf} onDeleted={noteDeleted} before={choice}>
      {proof === 'code' ? (
        <CodeField hint={hasMail ? eitherCode : onlyRecoveryCode} />
      ) : (
        <>
          <LoginNameField />
          <PasswordField />
        </>
      )}
    </ProofForm>
  );
}

export function PublicDeletion(): JSX.Element {
  const [say, user] = [words.value, account.value];
  const policy = useLoad(fetchPolicy).data;
  return (
    <Sheet title={say.deleteTitle}>
      {deletedAt.value === route.value ? (
        <p role="alert">{say.deleted}</p>
      ) : (
        <>
          <p>{say.deleteEffects}</p>
          <p class="muted">{say.deleteKeeps}</p>
          <AnyProofForm hasMail={policy?.email_available} />
          <hr />
          <p class="muted">
            {user?.guest
              ? say.guestHere({ name: user.username })
              : policy && say.guestsElsewhere({ days: policy.idle_guest_days })}
          </p>
          {user?.guest && <DeleteButton user={user} label={say.deleteGuest} />}
        </>
      )}
    </Sheet>
  );
}
