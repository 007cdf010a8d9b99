// Removing, sanctioning and closing a report, with one press.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words as people } from '#words/shared.people';
import { words as common } from '#words/staff.common';
import { words } from '#words/staff.reports';
import {
  api,
  ApiError,
  Checkbox,
  Choice,
  Field,
  Form,
  navigate,
  Panel,
  type Schema,
  toast,
  type Typed,
  useAction,
} from '../shared';
import { PROFILE_REMOVALS } from './removals';
import { SanctionFields, termsOf } from './sanctions';

type Case = Schema<'ReportCase'>;
type Ruling = keyof typeof words.value.rulings;
type Remedy = keyof typeof common.value.remedies;

/** One that has closed since needs no remedy. */
function clubRemedies(id: string, kind: Schema<'ReportKind'>): [Remedy, () => Promise<unknown>][] {
  const unlessGone = (error: unknown): void => {
    if (!(error instanceof ApiError && error.code === 'club_not_found')) throw error;
  };
  const reset = (part: 'name' | 'description' | 'picture') => () =>
    api.delete('/v1/admin/clubs/{id}/{part}', { path: { id, part } }).catch(unlessGone);
  const close = () => api.delete('/v1/admin/clubs/{id}', { path: { id } }).catch(unlessGone);
  return kind === 'club'
    ? [
        ['clubName', reset('name')],
        ['clubDescription', reset('description')],
        ['club', close],
      ]
    : [
        ['clubPicture', reset('picture')],
        ['club', close],
      ];
}

/** What can be put right in this case, and how. */
function remediesFor({ report, messages, table, game }: Case): [Remedy, () => Promise<unknown>][] {
  const { kind, message, user, user_deleted, evidence } = report;
  const remedies: ReturnType<typeof remediesFor> = [];
  const ofProfile = user_deleted || report.game ? undefined : kind;
  if (message && messages.some(({ id }) => id === message))
    remedies.push([
      'message',
      () => api.delete('/v1/admin/messages/{id}', { path: { id: message } }),
    ]);
  if (ofProfile === 'avatar') remedies.push(['avatar', () => PROFILE_REMOVALS.avatar(user.id)]);
  if (ofProfile === 'user') remedies.push(['username', () => PROFILE_REMOVALS.username(user.id)]);
  if (ofProfile === 'user' && evidence.includes('\n'))
    remedies.push(['bio', () => PROFILE_REMOVALS.bio(user.id)]);
  if (report.club) remedies.push(...clubRemedies(report.club, kind));
  if (table) {
    const input = { path: { id: table.id }, body: { reason: people.value.reasons[report.reason] } };
    remedies.push(['table', () => api.post('/v1/admin/tables/{id}/end', input)]);
  }
  if (game?.rated && !game.voided)
    remedies.push([
      'ratings',
      () => api.delete('/v1/admin/games/{id}/ratings', { path: { id: game.id } }),
    ]);
  return remedies;
}

export function Decision(found: Case): JSX.Element {
  const say = words.value;
  const { id, reason, user_deleted, group_size = 1 } = found.report;
  const [ruling, setRuling] = useState<Ruling>();
  const [ticked, setTicked] = useState<Partial<Record<Remedy, boolean>>>({
    message: true,
    avatar: true,
    clubPicture: true,
  });
  const kind = ruling === 'dismiss' || ruling === 'uphold' ? undefined : ruling;
  const remedies = ruling === 'dismiss' ? [] : remediesFor(found);

  // The report is closed last, so a failure leaves it in the queue. Each step is safe to repeat.
  const close = useAction(async (typed: Typed) => {
    for (const [name, apply] of remedies) if (ticked[name]) await apply();
    const status = ruling === 'dismiss' ? 'dismissed' : 'upheld';
    const sanction = kind && termsOf(kind, typed);
    await api.put('/v1/admin/reports/{id}/resolution', {
      path: { id },
      body: { status, sanction, note: typed.note || undefined },
    });
    toast(say.closed({ count: group_size }));
    navigate('/staff/reports', { replace: true });
  });

  const sanctions: Ruling[] = user_deleted ? [] : ['warning', 'mute', 'ban'];
  const rulings = (['dismiss', 'uphold', ...sanctions] as const).map((value) => ({
    value,
    label: say.rulings[value],
  }));
  return (
    <Panel>
      <Choice<Ruling | undefined>
        label={say.decision}
        value={ruling}
        options={rulings}
        onChange={setRuling}
      />
      {ruling && (
        <Form action={close} submit={say.close({ count: group_size })} danger={kind === 'ban'}>
          {kind && <SanctionFields kind={kind} reason={people.value.reasons[reason]} />}
          {remedies.map(([name]) => (
            <Checkbox
              key={name}
              label={common.value.remedies[name]}
              checked={Boolean(ticked[name])}
              onChange={(checked) => setTicked({ ...ticked, [name]: checked })}
            />
          ))}
          <Field label={say.note} name="note" maxLength={2000} autocomplete="off" />
        </Form>
      )}
    </Panel>
  );
}
