import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/you.results';
import {
  accountId,
  api,
  Choice,
  classes,
  List,
  optionsOf,
  Panel,
  type Schema,
  usePaged,
} from '../../shared';
import { Person } from '../../shared/people/person';
import { Frame } from '../frame';

type Board = keyof typeof words.value.boards;
type Among = keyof typeof words.value.circles;
type Place = Schema<'RatingStanding'> | Schema<'DailyPlace'> | Schema<'StreakPlace'>;

const PODIUM = 3;

function fetchBoard(
  board: Board,
  among: Among,
  cursor?: string,
): Promise<{ items: Place[]; next: string | null; you: Place | null }> {
  if (board === 'ratings') return api.get('/v1/leaderboards/ratings', { query: { cursor } });
  return api.get(`/v1/leaderboards/${board}`, { query: { among, cursor } });
}

function figureOf(place: Place): [figure: string | number, note?: string] {
  if ('rating' in place)
    return [place.rating, words.value.won({ wins: place.wins, games: place.games })];
  return 'streak' in place
    ? [place.streak, words.value.best({ days: place.best_streak })]
    : [`${place.score}/5`];
}

function Row({ place }: { place: Place }): JSX.Element {
  const [figure, note] = figureOf(place);
  return (
    <li class={classes('you-place', place.user.id === accountId.value && 'you-own-place')}>
      <span class={classes('you-rank', place.rank <= PODIUM && `you-rank-${place.rank}`)}>
        {place.rank}
      </span>
      <Person user={place.user}>{note}</Person>
      <strong>{figure}</strong>
    </li>
  );
}

export function RankingsPage(): JSX.Element {
  const say = words.value;
  const [board, setBoard] = useState<Board>('ratings');
  const [among, setAmong] = useState<Among>('everyone');
  const places = usePaged((cursor) => fetchBoard(board, among, cursor), [board, among]);
  const own = places.data?.you;
  const isListed = places.data?.items.some(({ user }) => user.id === own?.user.id);
  return (
    <Frame title={say.rankings}>
      <Panel>
        <div class="grid">
          <Choice
            label={say.board}
            value={board}
            options={optionsOf(say.boards)}
            onChange={setBoard}
          />
          {board !== 'ratings' && (
            <Choice
              label={say.among}
              value={among}
              options={optionsOf(say.circles)}
              onChange={setAmong}
            />
          )}
        </div>
        {own && !isListed && (
          <ul class="list" aria-label={say.yourPlace}>
            <Row place={own} />
          </ul>
        )}
        <List of={places} empty={board === 'ratings' ? say.noRatings : say.noDaily}>
          {(place) => <Row key={place.user.id} place={place} />}
        </List>
      </Panel>
    </Frame>
  );
}
