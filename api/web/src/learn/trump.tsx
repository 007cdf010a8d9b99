import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { words } from '#words/learn.page';
import { DECK, HAND_SIZE, TRUMPS, sortCards, type CardCode } from '../cards';
import { NamedCard, Spread } from '../puzzle';
import { Button, Checkbox, Choice, useQuery } from '../shared';
import { Advice, Call } from './advice';
import { CardPicker } from './card-picker';
import './trump.css';

const SOURCES = ['dealt', 'own'] as const;

function deal(): CardCode[] {
  const deck = [...DECK];
  const draw = (): CardCode[] => deck.splice(Math.floor(Math.random() * deck.length), 1);
  return Array.from({ length: HAND_SIZE }, draw).flat();
}

/** Cards that are kept in the address. */
function useHand(name: string): [CardCode[], (hand: CardCode[]) => void] {
  const [text, setText] = useQuery(name, '');
  const hand = DECK.filter((code) => text.split('-').includes(code)).slice(0, HAND_SIZE);
  return [hand, (cards) => setText(cards.join('-'))];
}

/** The coach answers only after the learner has called. */
function Declaration({ hand, delegated }: { hand: CardCode[]; delegated: boolean }): JSX.Element {
  const [call, setCall] = useState<string>();
  const say = words.value;
  return (
    <>
      <h2 class="learn-question">{say.whatCall}</h2>
      <Spread label={say.yourHand}>
        {sortCards(hand).map((code) => (
          <NamedCard key={code} code={code} />
        ))}
      </Spread>
      <div class="learn-calls">
        {(delegated ? TRUMPS : [...TRUMPS, 'delegate']).map((name) => (
          <Button key={name} aria-pressed={name === call} onClick={() => setCall(name)}>
            <Call call={name} />
          </Button>
        ))}
      </div>
      {call && <Advice hand={hand} delegated={delegated} call={call} />}
    </>
  );
}

export function TrumpLesson(): JSX.Element {
  const [source, setSource] = useQuery('source', 'dealt', SOURCES);
  const [dealt, setDealt] = useHand('dealt');
  const [own, setOwn] = useHand('own');
  const [dealer, setDealer] = useQuery('dealer', 'you', ['you', 'partner']);
  const delegated = dealer === 'partner';
  const isDealt = dealt.length === HAND_SIZE;
  useLayoutEffect(() => (isDealt ? undefined : setDealt(deal())), [isDealt]);
  const say = words.value;
  const hand = source === 'dealt' ? dealt : own;
  const sources = SOURCES.map((value) => ({
    value,
    label: say.sources[value],
  }));
  return (
    <div class="stack">
      <Choice label={say.source} value={source} options={sources} onChange={setSource} />
      <Checkbox
        label={say.delegated}
        checked={delegated}
        onChange={(is) => setDealer(is ? 'partner' : 'you')}
      />
      <div class="baize puzzle-cloth">
        {source === 'own' && <CardPicker picked={own} onChange={setOwn} />}
        {hand.length === HAND_SIZE && (
          <Declaration key={`${hand.join()} ${delegated}`} hand={hand} delegated={delegated} />
        )}
        {source === 'dealt' && (
          <Button kind="primary" onClick={() => setDealt(deal())}>
            {say.dealAgain}
          </Button>
        )}
      </div>
    </div>
  );
}
