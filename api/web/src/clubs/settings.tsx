import type { JSX } from 'preact';
import { words } from '#words/clubs.settings';
import { api, Button, confirmFirst, type Load, navigate, Panel, toast } from '../shared';
import { draftOf } from '../shared/rule-fields/draft';
import { bodyOf, type ClubDraft, ClubForm } from './club-form';
import type { Club, ClubProps } from './model';
import { PictureSetting } from './picture';

/** So that saving does not undo what another organiser has just done to some other field. */
function changesIn<Body extends object>(body: Body, present: Body): Partial<Body> {
  const isChanged = ([name, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(present[name as keyof Body]);
  return Object.fromEntries(Object.entries(body).filter(isChanged)) as Partial<Body>;
}

export function Settings({ club, load }: ClubProps & { load: Load<Club> }): JSX.Element {
  const say = words.value;
  const { id, name, description, joining } = club;
  const present = { name, description, joining, ...draftOf(club) };
  async function save(draft: ClubDraft): Promise<void> {
    const body = changesIn(bodyOf(draft), bodyOf(present));
    load.set(await api.patch('/v1/clubs/{id}', { path: { id }, body }));
    toast(say.saved);
  }
  async function close(): Promise<void> {
    const question = { title: say.closeQuestion({ name }), text: say.closeEffects };
    if (!(await confirmFirst({ ...question, action: say.close, danger: true }))) return;
    await api.delete('/v1/clubs/{id}', { path: { id } });
    navigate('/clubs', { replace: true });
  }
  return (
    <>
      <Panel title={say.picture}>
        <PictureSetting club={club} onChange={load.reload} />
      </Panel>
      <Panel>
        <ClubForm usual={present} submit={say.save} onSubmit={save} />
      </Panel>
      <Panel>
        <p class="muted">{say.closeEffects}</p>
        <Button kind="danger" onClick={close}>
          {say.close}
        </Button>
      </Panel>
    </>
  );
}
