// The championship for a wall: the tables while a round is played, and the standings between rounds.
import './projector.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words as commonWords } from '#words/championships.common';
import { words } from '#words/championships.display';
import { words as tieBreakWords } from '#words/championships.tieBreaks';
import { Button, IconButton, Loaded, Select, useImmersive, useQuery, useTitle } from '../../shared';
import { usePolling } from '../../shared/use-polling';
import { addressOf } from '../addresses';
import { ClockControls, RoundClock } from '../clock';
import { useChampionship, useMatches, useRound, useStandings } from '../context';
import { nameOf } from '../names';
import { MatchLines, TableNumber } from '../rounds/match-lines';
import { BracketTree } from '../standings/bracket';
import { valueText } from '../standings/reasons';
import { columnsOf, usualStage } from '../standings/table';
import { progressOf } from '../summary';
import { hasBracket, type Tournament } from '../types';
import { QrCode } from './qr-code';

/** Two columns of eleven, as projector.css lays them out. */
const ROWS_A_PAGE = 22;
const PAGE_MS = 12_000;
const MOST_BRACKET_ROUNDS = 4;
const MOST_FIGURES = 3;

function Pages<T>({
  of,
  children,
}: {
  of: T[];
  children: (item: T) => ComponentChildren;
}): JSX.Element {
  const [turns, setTurns] = useState(0);
  const [isHeld, setHeld] = useState(false);
  const said = words.value;
  const pages = Math.max(1, Math.ceil(of.length / ROWS_A_PAGE));
  const page = turns % pages;
  const turn = (): void => setTurns(page + 1);
  usePolling(turn, PAGE_MS, pages > 1 && !isHeld);
  return (
    <>
      <ul class="projector-rows" data-few={of.length <= ROWS_A_PAGE / 2}>
        {of.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE).map(children)}
      </ul>
      {pages > 1 && (
        <p class="projector-page">
          {said.page({ page: page + 1, pages })}
          <IconButton
            small
            icon="pause"
            label={said.hold}
            aria-pressed={isHeld}
            onClick={() => setHeld(!isHeld)}
          />
          <IconButton small icon="next" label={said.nextPage} onClick={turn} />
        </p>
      )}
    </>
  );
}

function Entries(): JSX.Element {
  const { pairs } = useChampionship();
  return (
    <Pages of={[...pairs.values()].filter(({ status }) => status === 'entered')}>
      {(pair) => (
        <li key={pair.id}>
          <span class="projector-rank">{pair.number}</span>
          <bdi class="projector-name">{nameOf(pair)}</bdi>
        </li>
      )}
    </Pages>
  );
}

function Tables(): JSX.Element {
  return (
    <Loaded of={useRound(useChampionship().tournament.rounds_paired)}>
      {({ matches }) => (
        <Pages of={matches}>
          {(match) => (
            <li key={match.id}>
              <TableNumber match={match} />
              <MatchLines match={match} />
            </li>
          )}
        </Pages>
      )}
    </Loaded>
  );
}

function Ranking(): JSX.Element {
  return (
    <Loaded of={useStandings(usualStage(useChampionship().tournament))}>
      {({ items, tie_breaks }) => (
        <Pages of={items}>
          {(row) => (
            <li key={row.pair} data-out={row.withdrawn} data-first={row.rank === 1}>
              <span class="projector-rank">{row.rank}</span>
              <bdi class="projector-name">
                {Boolean(row.group) && (
                  <small>{commonWords.value.group({ number: row.group ?? 0 })}</small>
                )}
                {nameOf(row)}
              </bdi>
              {columnsOf(tie_breaks)
                .slice(0, MOST_FIGURES)
                .map(({ tieBreak, place }) => (
                  <span key={tieBreak} class="projector-figure">
                    <small>{tieBreakWords.value.short[tieBreak]}</small>
                    {valueText(tieBreak, row.tie_breaks[place])}
                  </span>
                ))}
            </li>
          )}
        </Pages>
      )}
    </Loaded>
  );
}

function Tree(): JSX.Element {
  return (
    <Loaded of={useMatches({ bracket: true })}>
      {(matches) => <BracketTree matches={matches} mostRounds={MOST_BRACKET_ROUNDS} />}
    </Loaded>
  );
}

const VIEWS = { pairs: Entries, rounds: Tables, standings: Ranking, bracket: Tree };
type View = keyof typeof VIEWS;

function viewsOf(tournament: Tournament): View[] {
  if (!tournament.rounds_paired) return [];
  return hasBracket(tournament) ? ['rounds', 'standings', 'bracket'] : ['rounds', 'standings'];
}

function viewNow({ rounds_paired, open_matches, format }: Tournament): View {
  if (!rounds_paired) return 'pairs';
  if (open_matches) return 'rounds';
  return format === 'knockout' ? 'bracket' : 'standings';
}

const toggleFullScreen = (): Promise<void> =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

export function Projector(): JSX.Element {
  const { tournament } = useChampionship();
  const { name, you, open_matches, venue } = tournament;
  const said = words.value;
  const { sections } = commonWords.value;
  useImmersive();
  useTitle(name);
  const views = viewsOf(tournament);
  const [chosen, choose] = useQuery<View | 'auto'>('show', 'auto', views);
  const view = chosen === 'auto' ? viewNow(tournament) : chosen;
  const Shown = VIEWS[view];
  return (
    <div class="projector">
      <header>
        <div>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p>
            {progressOf(tournament)}
            {view !== 'rounds' && ` · ${sections[view]}`}
          </p>
        </div>
        <RoundClock />
        <QrCode to={addressOf(tournament)} label={said.follow} />
      </header>
      <Shown />
      <div class="projector-tools row">
        <Button small icon="back" href={addressOf(tournament)}>
          {said.back}
        </Button>
        {document.fullscreenEnabled && (
          <Button small onClick={toggleFullScreen}>
            {said.fullScreen}
          </Button>
        )}
        {you.organiser && open_matches > 0 && venue === 'cafe' && <ClockControls />}
        <Select
          label={said.show}
          value={chosen}
          options={[
            { value: 'auto' as const, label: said.automatic },
            ...views.map((value) => ({ value, label: sections[value] })),
          ]}
          onChange={choose}
        />
      </div>
    </div>
  );
}
