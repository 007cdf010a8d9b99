// Asking for the player's age, and for their consent to the server's terms.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/shared.consent';
import {
  account,
  api,
  Checkbox,
  Field,
  Form,
  Panel,
  type Schema,
  type Typed,
  useAction,
  useLoad,
} from '..';
import { keepAccount } from '../login';
import { fetchPolicy } from '../policy';

type Policy = Schema<'Policy'>;

export function ConsentFields({ policy }: { policy: Policy }): JSX.Element {
  const say = words.value;
  const [isAccepted, setAccepted] = useState(false);
  const { minimum_age, terms_url, privacy_url } = policy;
  const acceptance = terms_url && (
    <>
      {say.accept}{' '}
      <a href={terms_url} target="_blank" rel="noopener">
        {say.terms}
      </a>
    </>
  );
  return (
    <>
      {minimum_age > 0 && (
        <Field
          label={say.age}
          hint={say.ageHint({ minimum: minimum_age })}
          name="age"
          type="number"
          inputMode="numeric"
          min={0}
          max={150}
          required
        />
      )}
      {acceptance && (
        <Checkbox label={acceptance} checked={isAccepted} onChange={setAccepted} required />
      )}
      {privacy_url && (
        <a href={privacy_url} target="_blank" rel="noopener">
          {say.privacy}
        </a>
      )}
    </>
  );
}

/** Only what the fields asked for. */
export function consentsOf({ age }: Typed, policy: Policy): Schema<'ConsentsGiven'> {
  return {
    age: age ? Number(age) : undefined,
    terms_version: policy.terms_url ? policy.terms_version : undefined,
  };
}

function isBehind({ consents }: Schema<'Account'>, policy: Policy): boolean {
  return (
    consents.terms_version !== policy.terms_version ||
    (consents.minimum_age ?? 0) < policy.minimum_age
  );
}

/** Shown on a server that has terms, until the player has accepted the current ones. */
export function ConsentNotice(): JSX.Element | null {
  const policy = useLoad(fetchPolicy).data;
  const give = useAction(async (typed: Typed) => {
    const body = consentsOf(typed, await fetchPolicy());
    keepAccount(await api.patch('/v1/me/consents', { body }));
  });
  if (!policy?.terms_url || !account.value || !isBehind(account.value, policy)) return null;
  return (
    <div class="page narrow">
      <Panel title={words.value.title}>
        <Form action={give} submit={words.value.goOn}>
          <ConsentFields policy={policy} />
        </Form>
      </Panel>
    </div>
  );
}
