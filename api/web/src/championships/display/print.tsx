// Sheets for the wall and slips for the tables, shown as they will be printed.
import './print.css';
import type { JSX } from 'preact';
import { words as commonWords } from '#words/championships.common';
import { words } from '#words/championships.display';
import { api, Button, Choice, Empty, language, Loaded, useQuery, useTitle } from '../../shared';
import { addressOf } from '../addresses';
import { useChampionship, useMatches, usePart, useRound, useStandings } from '../context';
import { nameOf, sidesOf } from '../names';
import { MatchLines, TableNumber } from '../rounds/match-lines';
import { useRoundNumber } from '../rounds/round-number';
import { BracketTree } from '../standings/bracket';
import { groupsOf, Legend, StandingsTable, usualStage } from '../standings/table';
import { progressOf } from '../summary';
import { hasBracket, isLeague, type Match } from '../types';
import { QrCode } from './qr-code';

interface SheetProps {
  number: number;
}

function Heading({ children }: { children: string }): JSX.Element {
  const { tournament } = useChampionship();
  return (
    <header class="sheet-head">
      <div>
        <h2>
          <bdi>{tournament.name}</bdi>
        </h2>
        <p>{children}</p>
      </div>
      <QrCode to={addressOf(tournament)} label={words.value.follow} />
    </header>
  );
}

function ByTable({ number }: SheetProps): JSX.Element {
  return (
    <Loaded of={useRound(number)}>
      {({ matches }) => (
        <>
          <Heading>{commonWords.value.round({ number })}</Heading>
          <ul class="sheet-list">
            {matches.map((match) => (
              <li key={match.id}>
                <TableNumber match={match} />
                <MatchLines match={match} />
              </li>
            ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}

function ByName({ number }: SheetProps): JSX.Element {
  const { pairs } = useChampionship();
  const said = commonWords.value;
  const { compare } = new Intl.Collator(language.value);
  const seatsIn = (matches: Match[]): { name: string; table: number | null }[] =>
    matches
      .flatMap((match) =>
        match.pairs.flatMap((id) =>
          id ? { name: nameOf(pairs.get(id)), table: match.table_number } : [],
        ),
      )
      .sort((a, b) => compare(a.name, b.name));
  return (
    <Loaded of={useRound(number)}>
      {({ matches }) => (
        <>
          <Heading>{said.round({ number })}</Heading>
          <ul class="sheet-list">
            {seatsIn(matches).map(({ name, table }) => (
              <li>
                <bdi class="champ-entry">{name}</bdi>
                <strong>{table ? said.table({ number: table }) : said.outcomes.bye}</strong>
              </li>
            ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}

function Slip({ match, secret }: { match: Match; secret: string }): JSX.Element {
  const { tournament, pairs } = useChampionship();
  const said = words.value;
  return (
    <li class="sheet-slip">
      <div>
        <h2>
          {commonWords.value.roundAndTable({ round: match.round, table: match.table_number ?? 0 })}
        </h2>
        <bdi>{tournament.name}</bdi>
        <table>
          <tr>
            <td />
            <th scope="col">{isLeague(tournament) ? said.games : said.points}</th>
            <th scope="col">{said.signature}</th>
          </tr>
          {sidesOf(match, pairs).map((name) => (
            <tr>
              <th scope="row">{name}</th>
              <td />
              <td />
            </tr>
          ))}
        </table>
      </div>
      <figure>
        <QrCode
          to={`${addressOf(tournament, 'slip', { match: match.id })}#${secret}`}
          label={said.scan}
        />
        <figcaption>{said.scan}</figcaption>
      </figure>
    </li>
  );
}

function Slips({ number }: SheetProps): JSX.Element {
  const matches = new Map(useRound(number).data?.matches.map((it) => [it.id, it]));
  const slips = usePart(
    ({ id }) => api.get('/v1/tournaments/{id}/rounds/{number}/slips', { path: { id, number } }),
    [number],
  );
  return (
    <Loaded of={slips}>
      {({ items }) => (
        <ul class="sheet-slips">
          {items.map(({ match: id, secret }) => {
            const match = matches.get(id);
            return match && <Slip key={id} match={match} secret={secret} />;
          })}
        </ul>
      )}
    </Loaded>
  );
}

function Ranking(): JSX.Element {
  const { tournament } = useChampionship();
  return (
    <Loaded of={useStandings(usualStage(tournament))}>
      {(standings) => (
        <>
          <Heading>{`${commonWords.value.sections.standings} · ${progressOf(tournament)}`}</Heading>
          {groupsOf(standings.items).map((rows) => (
            <StandingsTable key={rows[0].group} rows={rows} tieBreaks={standings.tie_breaks} />
          ))}
          <Legend standings={standings} />
        </>
      )}
    </Loaded>
  );
}

function Tree(): JSX.Element {
  return (
    <>
      <Heading>{commonWords.value.sections.bracket}</Heading>
      <Loaded of={useMatches({ bracket: true })}>
        {(matches) => <BracketTree matches={matches} />}
      </Loaded>
    </>
  );
}

const SHEETS = { tables: ByTable, names: ByName, slips: Slips, standings: Ranking, bracket: Tree };
type Sheet = keyof typeof SHEETS;

export function Print(): JSX.Element {
  const { tournament } = useChampionship();
  const said = words.value;
  const [number] = useRoundNumber();
  const isOffered: Partial<Record<Sheet, boolean>> = {
    slips: tournament.you.organiser && tournament.venue === 'cafe',
    bracket: hasBracket(tournament),
  };
  const sheets = (Object.keys(SHEETS) as Sheet[]).filter((it) => isOffered[it] ?? true);
  const [sheet, setSheet] = useQuery('sheet', 'tables', sheets);
  const Shown = SHEETS[sheet];
  useTitle(`${tournament.name} · ${said.sheets[sheet]}`);
  return (
    <div class="page sheet-page">
      <div class="sheet-tools stack">
        <div class="row">
          <h1 class="champ-entry">{commonWords.value.print}</h1>
          <Button icon="back" href={addressOf(tournament)}>
            {said.back}
          </Button>
          <Button kind="primary" onClick={() => print()}>
            {commonWords.value.print}
          </Button>
        </div>
        <Choice
          label={said.sheet}
          value={sheet}
          options={sheets.map((value) => ({ value, label: said.sheets[value] }))}
          onChange={setSheet}
        />
      </div>
      <div class="sheet">
        {number ? <Shown number={number} /> : <Empty>{commonWords.value.notBegun}</Empty>}
      </div>
    </div>
  );
}
