// The player's own way into a club, and out of it.
import type { JSX } from 'preact';
import { words } from '#words/clubs.membership';
import { api, Button, confirmFirst, ensureLogin, type Load, navigate } from '../shared';
import type { Club, ClubProps } from './model';

type Props = ClubProps & { load: Load<Club> };

const withdraw = ({ club: { id } }: Props): Promise<unknown> =>
  api.delete('/v1/clubs/{id}/membership', { path: { id } });

/** For somebody who is no member. */
export function WayIn(props: Props): JSX.Element {
  const say = words.value;
  const { id, you, joining } = props.club;
  async function join(): Promise<void> {
    await ensureLogin();
    await api.put('/v1/clubs/{id}/membership', { path: { id } });
    // Not `set`: with a new login, the page has begun another load.
    props.load.reload();
  }
  const state = you === 'invited' || you === 'requested' || you === 'barred' ? you : joining;
  const labels: Partial<Record<typeof state, string>> = say.join;
  return (
    <>
      <p role="status">{say.states[state]}</p>
      <div class="row">
        {labels[state] && (
          <Button kind="primary" onClick={join}>
            {labels[state]}
          </Button>
        )}
        {(state === 'invited' || state === 'requested') && (
          <Button onClick={() => withdraw(props).then(props.load.reload)}>
            {say.withdraw[state]}
          </Button>
        )}
      </div>
    </>
  );
}

export function LeaveButton(props: Props): JSX.Element {
  const say = words.value;
  const { name, members } = props.club;
  async function leave(): Promise<void> {
    const question = { title: say.leaveQuestion({ name }), action: say.leave, danger: true };
    if (!(await confirmFirst({ ...question, text: members === 1 ? say.lastMember : undefined })))
      return;
    await withdraw(props);
    navigate('/clubs');
  }
  return (
    <Button small icon="leave" onClick={leave}>
      {say.leave}
    </Button>
  );
}
