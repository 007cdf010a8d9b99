// Two numbers, for the organiser or for a table that sends in its own.
import type { JSX } from 'preact';
import { words } from '#words/championships.results';
import { confirmFirst, Form, type Typed, useAction } from '../../shared';
import { useChampionship } from '../context';
import { NumberField } from '../inputs';
import { scoreText, sidesOf } from '../names';
import { isLeague, type Match } from '../types';
import { doubtAbout } from './unlikely';

export interface Result {
  score?: number[];
  games?: number[];
}

interface ScoreFormProps {
  match: Match;
  /** What the fields start with. */
  given?: Result | null;
  submit: string;
  send: (result: Result) => Promise<unknown>;
}

const MOST_POINTS = 65535;

/** Enter in a field moves on to the next that is empty, where it would only complain of it. */
function advance(event: JSX.TargetedKeyboardEvent<HTMLInputElement>): void {
  const { form, value } = event.currentTarget;
  const empty = form?.querySelector<HTMLInputElement>('input:invalid');
  if (event.key !== 'Enter' || !value || !empty || empty.value) return;
  event.preventDefault();
  empty.focus();
}

export function ScoreForm({ match, given, submit, send }: ScoreFormProps): JSX.Element {
  const { tournament, pairs } = useChampionship();
  const said = words.value;
  const names = sidesOf(match, pairs);
  const league = isLeague(tournament);
  const save = useAction(async (typed: Typed) => {
    const both = (name: string): number[] | undefined =>
      typed[`${name}0`] || typed[`${name}1`]
        ? [0, 1].map((side) => Number(typed[name + side]))
        : undefined;
    const result = { score: both('score'), games: both('games') };
    const count = result.games ?? result.score ?? [];
    const text = doubtAbout(count, tournament);
    const title = said.isItRight({ score: scoreText(count) });
    if (!text || (await confirmFirst({ title, text, action: said.itIsRight }))) await send(result);
  });
  const fields = (name: keyof Result, max: number, required: boolean): JSX.Element[] =>
    names.map((label, side) => (
      <NumberField
        key={side}
        label={required ? label : said.pointsOf({ name: label })}
        name={name + side}
        max={max}
        required={required}
        autofocus={required && side === 0}
        defaultValue={given?.[name]?.[side]}
        onFocus={(event) => event.currentTarget.select()}
        onKeyDown={advance}
      />
    ));
  return (
    <Form action={save} submit={submit}>
      {league && <p class="muted">{said.gamesWon}</p>}
      <div class="champ-score">
        {league
          ? fields('games', tournament.games_per_match, true)
          : fields('score', MOST_POINTS, true)}
      </div>
      {league && (
        <details class="champ-more">
          <summary>{said.pointsToo}</summary>
          <div class="champ-score">{fields('score', MOST_POINTS, false)}</div>
        </details>
      )}
    </Form>
  );
}

/** What was entered or sent in. A league's match that was given no points repeats its games as its score. */
export function resultIn({
  score,
  games,
}: {
  score: number[] | null;
  games?: number[] | null;
}): Result {
  const hasPoints = score && String(score) !== String(games);
  return { score: hasPoints ? score : undefined, games: games ?? undefined };
}
