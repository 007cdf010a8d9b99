import type { JSX } from 'preact';
import { words } from '#words/championships.manage';
import {
  account,
  accountId,
  api,
  Button,
  confirmFirst,
  navigate,
  Panel,
  type Schema,
} from '../../shared';
import { Person } from '../../shared/people/person';
import { addressOf } from '../addresses';
import { useChampionship } from '../context';
import { CsvLink } from '../csv-link';
import { UserPicker } from '../user-picker';
import { Log } from './log';

const ORGANISER = '/v1/tournaments/{id}/organisers/{user_id}';

function Organisers(): JSX.Element {
  const { id, organisers } = useChampionship().tournament;
  const said = words.value;
  const mine = organisers.findIndex((it) => it.id === accountId.value);
  async function remove({ id: user_id, username: name }: Schema<'User'>): Promise<void> {
    if (
      await confirmFirst({ title: said.removeNamed({ name }), action: said.remove, danger: true })
    )
      await api.delete(ORGANISER, { path: { id, user_id } });
  }
  return (
    <Panel title={said.organisers}>
      {account.value?.guest && (
        <p class="champ-note">
          {said.asGuest} <a href="/you/register">{said.register}</a>
        </p>
      )}
      <ul class="list">
        {organisers.map((user, place) => (
          <li key={user.id}>
            <Person user={user} />
            {organisers.length > 1 && place >= mine && (
              <Button small onClick={() => remove(user)}>
                {place === mine ? said.stepDown : said.remove}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <UserPicker
        label={said.addOrganiser}
        except={organisers.map((it) => it.id)}
        onPick={(user) => api.put(ORGANISER, { path: { id, user_id: user.id } })}
      />
    </Panel>
  );
}

export function Manage(): JSX.Element {
  const { tournament, path } = useChampionship();
  const said = words.value;
  async function erase(): Promise<void> {
    const title = said.deleteNamed({ name: tournament.name });
    if (
      !(await confirmFirst({ title, text: said.deleteEffects, action: said.delete, danger: true }))
    )
      return;
    await api.delete('/v1/tournaments/{id}', { path });
    navigate('/championships', { replace: true });
  }
  return (
    <div class="champ-columns">
      <div class="stack">
        <Panel>
          <Button icon="settings" href={addressOf(tournament, 'settings')}>
            {said.settings}
          </Button>
          <div class="button-spread">
            <CsvLink of="pairs" />
            <CsvLink of="standings" />
          </div>
        </Panel>
        <Organisers />
        <Button kind="quiet" onClick={erase}>
          {said.delete}
        </Button>
      </div>
      <Log />
    </div>
  );
}
