import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/championships.clock';
import { api, Button, Dialog, Form, IconButton, serverNow, type Typed, useAction } from '../shared';
import { usePolling } from '../shared/use-polling';
import { useChampionship } from './context';
import { NumberField } from './inputs';

const TICK_MS = 250;
const LAST_SECONDS = 300;
/** A longer wait is better told by its date. */
const LONGEST_COUNTDOWN_SECONDS = 3600;

const secondsUntil = (end: string): number =>
  Math.max(0, Math.ceil((Date.parse(end) - serverNow()) / 1000));

const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** The time left in the round, or until the server pairs the next. */
export function RoundClock(): JSX.Element | null {
  const { clock, next_round_at, open_matches } = useChampionship().tournament;
  const said = words.value;
  const shown = open_matches > 0 ? clock : null;
  const end = shown ? shown.ends_at : next_round_at;
  const leftNow = (): number | undefined => (end ? secondsUntil(end) : shown?.seconds_left);
  const [, redraw] = useState<number>();
  usePolling(() => redraw(leftNow()), TICK_MS, Boolean(end));
  const left = leftNow();
  if (left === undefined || (!shown && left > LONGEST_COUNTDOWN_SECONDS)) return null;
  return (
    <span class="champ-clock" role="timer" data-ending={Boolean(shown) && left <= LAST_SECONDS}>
      {!shown && <small>{said.nextRound} </small>}
      {shown && left === 0 ? said.timeIsUp : minutesAndSeconds(left)}
      {shown && !shown.running && <small> {said.paused}</small>}
    </span>
  );
}

export function ClockControls(): JSX.Element {
  const { tournament, path } = useChampionship();
  const [isSetting, setSetting] = useState(false);
  const said = words.value;
  const running = tournament.clock?.running ?? false;
  const put = (body: { running: boolean; seconds?: number }): Promise<unknown> =>
    api.put('/v1/tournaments/{id}/clock', { path, body });
  const set = useAction(async ({ minutes }: Typed) => {
    await put({ running, seconds: Number(minutes) * 60 });
    setSetting(false);
  });
  return (
    <span class="row">
      <Button small icon={running ? 'pause' : 'play'} onClick={() => put({ running: !running })}>
        {running ? said.pause : said.start}
      </Button>
      <IconButton
        small
        kind="plain"
        icon="settings"
        label={said.set}
        onClick={() => setSetting(true)}
      />
      {isSetting && (
        <Dialog title={said.set} onClose={() => setSetting(false)}>
          <Form action={set} submit={said.set}>
            <NumberField label={said.minutes} name="minutes" required min={1} max={1440} />
          </Form>
        </Dialog>
      )}
    </span>
  );
}
