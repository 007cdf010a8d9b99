import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words as common } from '#words/clubs.common';
import { words } from '#words/clubs.settings';
import { account, api, Button, navigate, Panel, useTitle } from '../shared';
import { PicturePicker } from '../shared/people/picture-picker';
import { USUAL_RULES } from '../shared/rule-fields/draft';
import { toastError } from '../shared/toast-list';
import { bodyOf, type ClubDraft, ClubForm } from './club-form';
import { addressOf } from './model';
import { uploadPicture } from './picture';

const USUAL: ClubDraft = {
  ...USUAL_RULES,
  name: '',
  description: '',
  joining: 'request',
  hints: false,
  quiet: true,
};

function FoundingForm(): JSX.Element {
  const [picture, setPicture] = useState<File>();
  async function found(draft: ClubDraft): Promise<void> {
    const club = await api.post('/v1/clubs', { body: bodyOf(draft) });
    // The club stands even if its picture is refused, and its settings take another.
    if (picture) await uploadPicture(club.id, picture).catch(toastError);
    navigate(addressOf(club), { replace: true });
  }
  return (
    <>
      <div class="row">
        <PicturePicker label={words.value.choosePicture} onPick={setPicture} />
        <small class="muted club-description" role="status">
          {picture?.name}
        </small>
      </div>
      <ClubForm usual={USUAL} submit={words.value.create} onSubmit={found} />
    </>
  );
}

export function FoundingPage(): JSX.Element {
  const say = words.value;
  useTitle(common.value.found);
  return (
    <div class="page narrow">
      <h1>{common.value.found}</h1>
      <Panel>
        {account.value?.guest === false ? (
          <FoundingForm />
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
