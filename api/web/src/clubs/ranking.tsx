import type { JSX } from 'preact';
import { words } from '#words/clubs.ranking';
import {
  accountId,
  api,
  Button,
  Choice,
  classes,
  confirmFirst,
  formatDate,
  formatNumber,
  List,
  Loaded,
  Panel,
  type Schema,
  Select,
  usePaged,
  useQuery,
} from '../shared';
import { useQueryChoice } from '../shared/query-choice';
import { type ClubProps, isOrganiser } from './model';

function RankRow({ row }: { row: Schema<'ClubRank'> }): JSX.Element {
  const { rank, players, games, wins, draws, points_for, points_against } = row;
  const say = words.value;
  const isMine = players.some(({ id }) => id === accountId.value);
  const figures = [
    say.games({ count: games }),
    draws > 0 && say.draws({ count: draws }),
    say.difference({
      points: formatNumber(points_for - points_against, { signDisplay: 'exceptZero' }),
    }),
  ];
  return (
    <li class={classes('club-rank', isMine && 'club-rank-mine')}>
      <b>{rank}</b>
      <div>
        <span>
          {players.map(({ id, username }, at) => (
            <>
              {at > 0 && ' · '}
              <a href={`/you/players/${id}`}>
                <bdi>{username}</bdi>
              </a>
            </>
          ))}
        </span>
        <small class="muted">{figures.filter(Boolean).join(' · ')}</small>
      </div>
      <strong>{say.wins({ count: wins })}</strong>
    </li>
  );
}

function SeasonChoice(
  props: ClubProps & { season: number; onChange: (season: number) => void },
): JSX.Element {
  const { club, season, onChange } = props;
  const seasons = usePaged(
    (cursor) =>
      api.get('/v1/clubs/{id}/seasons', { path: { id: club.id }, query: { cursor, limit: 100 } }),
    [club.season],
  );
  const optionFor = ({ number, starts_at }: Schema<'ClubSeason'>) => ({
    value: number,
    label: words.value.seasonSince({ number, date: formatDate(starts_at) }),
  });
  return (
    <Loaded of={seasons}>
      {({ items }) => (
        <Select
          label={words.value.season}
          value={season}
          options={items.map(optionFor)}
          onChange={onChange}
        />
      )}
    </Loaded>
  );
}

export function Ranking({ club, onChange }: ClubProps & { onChange: () => void }): JSX.Element {
  const say = words.value;
  const { id } = club;
  const of = useQueryChoice('of', say.of);
  const numbers = Array.from({ length: club.season }, (_, at): string => `${at + 1}`);
  const [chosen, choose] = useQuery('season', `${club.season}`, numbers);
  const season = Number(chosen);
  const ranking = usePaged(
    (cursor) =>
      api.get('/v1/clubs/{id}/ranking', { path: { id }, query: { of: of.value, season, cursor } }),
    [of.value, season],
  );
  async function startSeason(): Promise<void> {
    const number = club.season + 1;
    const question = { title: say.startQuestion({ number }), text: say.startEffects };
    if (!(await confirmFirst({ ...question, action: say.start }))) return;
    await api.put('/v1/clubs/{id}/seasons/{number}', { path: { id, number } });
    onChange();
  }
  return (
    <Panel>
      <SeasonChoice club={club} season={season} onChange={(number) => choose(`${number}`)} />
      <Choice label={say.show} {...of} />
      <List of={ranking} empty={say.none}>
        {(row) => <RankRow key={row.players.map((it) => it.id).join()} row={row} />}
      </List>
      <small class="muted">{say.explained}</small>
      {isOrganiser(club) && season === club.season && (
        <Button onClick={startSeason}>{say.start}</Button>
      )}
    </Panel>
  );
}
