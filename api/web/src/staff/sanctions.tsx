import type { JSX } from 'preact';
import { words } from '#words/staff.common';
import { api, Field, formatDateTime, type Schema, type Typed } from '../shared';
import { Act } from './act';
import { Duration, minutesIn } from './duration';
import { Tags, UserLink } from './frame';

type Kind = Schema<'SanctionKind'>;

export function SanctionFields({ kind, reason }: { kind: Kind; reason?: string }): JSX.Element {
  return (
    <>
      <Field
        label={words.value.reason}
        hint={words.value.reasonIsShown}
        name="reason"
        defaultValue={reason}
        maxLength={250}
        autocomplete="off"
        required
      />
      {kind !== 'warning' && <Duration />}
    </>
  );
}

export function termsOf(
  kind: Kind,
  typed: Typed,
): { kind: Kind; reason: string; minutes?: number } {
  return { kind, reason: typed.reason, minutes: minutesIn(typed) };
}

interface RowProps {
  sanction: Schema<'StaffSanction'>;
  onChange: () => void;
}

function stateOf({ kind, active, until, lifted_at }: Schema<'StaffSanction'>): string {
  const say = words.value;
  if (lifted_at) return say.lifted;
  if (kind === 'warning') return active ? say.unread : say.read;
  return until ? say.until({ time: formatDateTime(until) }) : say.durations.ever;
}

export function SanctionRow({ sanction, onChange }: RowProps): JSX.Element {
  const say = words.value;
  const { id, kind, reason, active, created_at, created_by, report } = sanction;
  return (
    <li>
      <div class="staff-lines">
        <span>
          <strong>{say.sanctions[kind]}:</strong> <bdi>{reason}</bdi>{' '}
          <Tags of={[stateOf(sanction)]} />
        </span>
        <small class="muted">
          {formatDateTime(created_at)} · <UserLink user={created_by} />
          {report && (
            <>
              {' · '}
              <a href={`/staff/reports/${report}`}>{say.itsReport}</a>
            </>
          )}
        </small>
      </div>
      {active && (
        <Act
          label={say.lift}
          question={say.liftQuestion}
          act={() => api.delete('/v1/admin/sanctions/{id}', { path: { id } })}
          onDone={onChange}
        />
      )}
    </li>
  );
}
