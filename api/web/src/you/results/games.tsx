import { words } from '#words/you.results';
import './results.css';
import type { JSX } from 'preact';
import {
  api,
  formatDateTime,
  formatNumber,
  Icon,
  List,
  Panel,
  type Schema,
  Select,
  usePaged,
} from '../../shared';
import { useQueryChoice } from '../../shared/query-choice';
import { Frame } from '../frame';

type Game = Schema<'GameSummary'>;
type Outcome = keyof typeof words.value.outcomes;

interface Filter {
  result?: Outcome;
  variant?: Schema<'Variant'>;
  rated?: boolean;
  with?: string;
}

export const signed = (number: number): string =>
  formatNumber(number, { signDisplay: 'exceptZero', maximumFractionDigits: 1 });

/** The player's team first. */
export const scoreOf = ({ you, score }: Game): number[] => [score[you % 2], score[1 - (you % 2)]];

function outcomeOf({ you, winner }: Game): Outcome {
  if (winner === null) return 'drawn';
  return winner === you % 2 ? 'won' : 'lost';
}

function lineUp({ you, players }: Game): string {
  const say = words.value;
  const [right, partner, left] = [1, 2, 3].map((step) => players[(you + step) % 4]?.username);
  const opponents =
    right || left ? say.pair({ one: right ?? say.bot, other: left ?? say.bot }) : say.bots;
  return say.lineUp({ partner: partner ?? say.bot, opponents });
}

function GameRow({ game }: { game: Game }): JSX.Element {
  const say = words.value;
  const outcome = outcomeOf(game);
  const notes = [
    formatDateTime(game.finished_at),
    say.variants[game.rules.variant],
    game.offline && say.offline,
    game.voided && say.voided,
    game.rated &&
      !game.voided &&
      `${say.rated} ${game.rating_change === null ? '' : signed(game.rating_change)}`,
  ];
  return (
    <li>
      <a class="you-game" href={`/you/games/${game.id}?seat=${game.you}`}>
        <span class={`you-score you-${outcome}`}>
          <small>{say.outcomes[outcome]}</small> <strong>{scoreOf(game).join('–')}</strong>
        </span>
        <span class="you-text">
          <span>{lineUp(game)}</span>{' '}
          <small class="muted">{notes.filter(Boolean).join(' · ')}</small>
        </span>
        <Icon name="next" />
      </a>
    </li>
  );
}

export function GameList({ filter, limit }: { filter?: Filter; limit?: number }): JSX.Element {
  const games = usePaged(
    (cursor) => api.get('/v1/me/games', { query: { ...filter, cursor, limit } }),
    [JSON.stringify(filter)],
  );
  return (
    <List of={games} empty={words.value.noGames}>
      {(game) => <GameRow key={game.id} game={game} />}
    </List>
  );
}

export function RecentGames(): JSX.Element {
  return (
    <Panel title={words.value.recent}>
      <GameList limit={4} />
    </Panel>
  );
}

export function GamesPage(): JSX.Element {
  const say = words.value;
  const result = useQueryChoice('result', { all: say.all, ...say.outcomes });
  const variant = useQueryChoice('variant', { all: say.all, ...say.variants });
  const kind = useQueryChoice('kind', { all: say.all, rated: say.rated, friendly: say.friendly });
  const filter = {
    result: result.value === 'all' ? undefined : result.value,
    variant: variant.value === 'all' ? undefined : variant.value,
    rated: kind.value === 'all' ? undefined : kind.value === 'rated',
  };
  return (
    <Frame title={say.games}>
      <Panel>
        <div class="you-filters">
          <Select label={say.result} {...result} />
          <Select label={say.variant} {...variant} />
          <Select label={say.kind} {...kind} />
        </div>
        <GameList filter={filter} />
      </Panel>
    </Frame>
  );
}
