import type { JSX } from 'preact';
import { words } from '#words/learn.page';
import { sortCards, type CardCode } from '../cards';
import { CardOption, Mark, NamedCard, Spread, TrumpSign } from '../puzzle';
import { Choice, playerWords, useQuery, type Schema } from '../shared';
import { Practice, type BoardProps } from './practice';
import { toggled } from './toggled';
import './legal.css';

const VARIANTS = ['lliure', 'obligada'] as const;

function TrickSoFar({ cards }: { cards: CardCode[] }): JSX.Element {
  const say = words.value;
  const playedByPartner = cards.length - 2;
  return (
    <div class="learn-so-far" role="group" aria-label={say.onTheTable}>
      {cards.map((code, position) => (
        <div key={code}>
          <NamedCard code={code} />
          <span class="puzzle-place">
            {position === playedByPartner ? playerWords.value.seat.partner : say.opponent}
          </span>
        </div>
      ))}
      <div>
        <div class="learn-gap" aria-hidden="true">
          ?
        </div>
        <span class="puzzle-place">{playerWords.value.seat.you}</span>
      </div>
    </div>
  );
}

function LegalBoard({ exercise, answer, onAnswer, solution }: BoardProps): JSX.Element {
  const { trump, trick = [], hand = [] } = exercise;
  const say = words.value;
  const marked = answer.legal ?? [];
  const card = (code: Schema<'Card'>): JSX.Element => {
    if (!solution) {
      const toggle = (): void => onAnswer({ legal: toggled(marked, code) });
      return (
        <CardOption key={code} code={code} checked={marked.includes(code)} onChange={toggle} />
      );
    }
    const isLegal = solution.legal?.includes(code) ?? false;
    const wasMarked = marked.includes(code);
    return (
      <NamedCard key={code} code={code} dimmed={!isLegal} raised={wasMarked}>
        {wasMarked && <Mark right={isLegal} label={isLegal ? say.allowed : say.forbidden} />}
        {isLegal && !wasMarked && (
          <span class="learn-missed" role="img" aria-label={say.overlooked}>
            !
          </span>
        )}
      </NamedCard>
    );
  };
  return (
    <>
      {trump && <TrumpSign trump={trump} />}
      <TrickSoFar cards={trick} />
      {!solution && <p class="learn-prompt">{say.markAll}</p>}
      <Spread label={say.yourHand}>{sortCards(hand, trump).map(card)}</Spread>
    </>
  );
}

export function LegalLesson(): JSX.Element {
  const [variant, setVariant] = useQuery('variant', 'lliure', VARIANTS);
  const say = words.value;
  const options = VARIANTS.map((value) => ({
    value,
    label: say.variants[value],
  }));
  return (
    <div class="stack">
      <Choice label={say.variant} value={variant} options={options} onChange={setVariant} />
      <Practice
        key={variant}
        kind="legal"
        variant={variant}
        isComplete={({ legal = [] }) => legal.length > 0}
        board={(props) => <LegalBoard {...props} />}
      />
    </div>
  );
}
