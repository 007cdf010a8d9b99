// What an organiser can decide about one person.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/clubs.members';
import {
  accountId,
  api,
  Button,
  Dialog,
  ErrorNote,
  IconButton,
  type Schema,
  useAction,
} from '../shared';

type Decision = keyof typeof words.value.decisions;
type Status = Schema<'ClubStatus'>;

/** The status that each asks for. With none, they become a stranger. */
const OUTCOMES: Partial<Record<Decision, 'member' | 'organiser' | 'barred'>> = {
  accept: 'member',
  demote: 'member',
  promote: 'organiser',
  bar: 'barred',
};

const DECISIONS: Record<Status, Decision[]> = {
  organiser: ['demote', 'remove', 'bar'],
  member: ['promote', 'remove', 'bar'],
  requested: ['accept', 'decline', 'bar'],
  invited: ['withdraw'],
  barred: ['lift'],
};

function decide(id: string, user: Schema<'User'>, decision: Decision): Promise<unknown> {
  const [path, status] = [{ id, user_id: user.id }, OUTCOMES[decision]];
  return status
    ? api.put('/v1/clubs/{id}/members/{user_id}', { path, body: { status } })
    : api.delete('/v1/clubs/{id}/members/{user_id}', { path });
}

interface DecisionsProps {
  club: string;
  person: Schema<'ClubPerson'>;
  onDone: () => void;
}

function DecisionDialog(props: DecisionsProps & { onClose: () => void }): JSX.Element {
  const { club, person, onDone, onClose } = props;
  const choices: Decision[] =
    person.user.id === accountId.value ? ['demote'] : DECISIONS[person.status];
  const act = useAction(async (decision: Decision) => {
    await decide(club, person.user, decision);
    onClose();
    onDone();
  });
  return (
    <Dialog title={person.user.username} onClose={onClose}>
      {choices.map((decision) => (
        <Button
          key={decision}
          kind={decision === 'bar' ? 'danger' : 'plain'}
          busy={act.busy}
          onClick={() => act.run(decision)}
        >
          {words.value.decisions[decision]}
        </Button>
      ))}
      <ErrorNote error={act.error} />
    </Dialog>
  );
}

/** The end of a person's row. */
export function Decisions(props: DecisionsProps): JSX.Element {
  const { club, person, onDone } = props;
  const name = person.user.username;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {person.status === 'requested' && (
        <IconButton
          kind="primary"
          icon="check"
          label={words.value.acceptNamed({ name })}
          onClick={() => decide(club, person.user, 'accept').then(onDone)}
        />
      )}
      <IconButton icon="menu" label={words.value.manage({ name })} onClick={() => setOpen(true)} />
      {isOpen && <DecisionDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
