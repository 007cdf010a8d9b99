import type { JSX } from 'preact';
import { words as common } from '#words/clubs.common';
import { words } from '#words/clubs.settings';
import { account, api, Button, navigate, Panel, useTitle } from '../shared';
import { settingsOf, USUAL_RULES } from '../shared/rule-fields/draft';
import { type ClubDraft, ClubForm } from './club-form';
import { addressOf } from './model';

const USUAL: ClubDraft = {
  ...USUAL_RULES,
  name: '',
  description: '',
  joining: 'request',
  hints: false,
  quiet: true,
};

async function found(draft: ClubDraft): Promise<void> {
  const { name, description, joining } = draft;
  const body = { name, description, joining, ...settingsOf(draft) };
  navigate(addressOf(await api.post('/v1/clubs', { body })), { replace: true });
}

export function FoundingPage(): JSX.Element {
  const say = words.value;
  useTitle(common.value.found);
  return (
    <div class="page narrow">
      <h1>{common.value.found}</h1>
      <Panel>
        {account.value?.guest === false ? (
          <ClubForm usual={USUAL} submit={say.create} onSubmit={found} />
        ) : (
          <>
            <p>{say.needsAccount}</p>
            <div class="row">
              <Button kind="primary" href="/you/register">
                {say.register}
              </Button>
              <Button href="/you/login">{say.logIn}</Button>
            </div>
          </>
        )}
      </Panel>
    </div>
  );
}
