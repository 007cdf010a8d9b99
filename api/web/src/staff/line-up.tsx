import type { JSX } from 'preact';
import { words } from '#words/staff.games';
import type { Schema } from '../shared';
import { UserLink } from './frame';

type Table = Pick<Schema<'StaffTable'>, 'players' | 'score' | 'phase'>;

export function Seat({ table, seat }: { table: Table; seat: number }): JSX.Element {
  const [user, say] = [table.players[seat], words.value];
  if (user) return <UserLink user={user} />;
  return <span class="muted">{table.phase === 'waiting' ? say.freeSeat : say.bot}</span>;
}

/** The two pairs, each with its score. */
export function LineUp({ table }: { table: Table }): JSX.Element {
  return (
    <>
      {table.score.map((points, team) => (
        <p class="staff-team">
          <span>
            <Seat table={table} seat={team} /> + <Seat table={table} seat={team + 2} />
          </span>
          <strong>{points}</strong>
        </p>
      ))}
    </>
  );
}
