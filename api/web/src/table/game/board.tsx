import type { JSX } from 'preact';
import { Contract, Felt, Trick } from '../felt';
import type { Scene } from '../model/scenes';
import { bottomOf } from '../model/seats';
import type { Action, Hand } from '../model/types';
import { Calls } from './calls';
import { Piles } from './piles';
import { namesAt } from './players';
import { question } from './prompt';
import { Seats } from './seats';
import type { Hint } from './use-hint';

/** The trump, and the trick: the one under way, or the one that has just been won. */
function Play({ scene: { view, taken }, hand }: { scene: Scene; hand: Hand }): JSX.Element {
  const names = namesAt(view);
  const declarer = hand.declarer === null ? undefined : names[hand.declarer];
  return (
    <>
      {hand.trump && (
        <Contract trump={hand.trump} multiplier={hand.multiplier} declarer={declarer} />
      )}
      <Trick
        plays={(taken && hand.last_tricks[taken.seat % 2]) ?? hand.trick}
        trump={hand.trump}
        bottom={bottomOf(view)}
        names={names}
        collected={taken?.points}
      />
    </>
  );
}

interface BoardProps {
  scene: Scene;
  hint?: Hint;
  /** On its way to the server. */
  sending?: Action;
  onCall: (call: Action) => void;
  onPile: () => void;
}

/** All that lies on the felt. */
export function Board({ scene, hint, sending, onCall, onPile }: BoardProps): JSX.Element {
  const { view } = scene;
  const { hand, turn, phase } = view;
  return (
    <Felt>
      <Seats view={view} />
      {hand && <Play scene={scene} hand={hand} />}
      <Piles view={view} onOpen={onPile} />
      {phase !== 'playing' && turn?.legal && (
        <Calls
          key={turn.number}
          question={question(view)}
          legal={turn.legal}
          hint={hint}
          sending={sending}
          onCall={onCall}
        />
      )}
    </Felt>
  );
}
