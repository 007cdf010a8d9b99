import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useImmersive } from '../../shared';
import { Contract, Felt, Trick } from '../felt';
import type { Scene } from '../model/scenes';
import { bottomOf, hasEnded } from '../model/seats';
import type { TableSession } from '../model/session';
import type { Action } from '../model/types';
import { Bar } from './bar';
import { Calls } from './calls';
import { useEscape } from './keyboard';
import { GameOver } from './game-over';
import './game.css';
import { FaceDownHand, Hand } from './hand';
import { HandCount } from './hand-count';
import { PanelDialog, SidePanels, useRoomAtTheSide, type PanelName } from './panels';
import { Piles } from './piles';
import { namesAt } from './players';
import { isBlind, Prompt, question } from './prompt';
import { Seats } from './seats';
import { useHint } from './use-hint';
import { useNews } from './use-news';
import { words } from './words';

interface GameProps {
  session: TableSession;
  scene: Scene;
}

/** The trump, and the trick: the one under way, or the one that has just been won. */
function Play({ scene: { view, taken } }: { scene: Scene }): JSX.Element | null {
  const { hand } = view;
  if (!hand) return null;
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

function Outcome({ session, scene: { view, ms } }: GameProps): JSX.Element | null {
  if (hasEnded(view)) return <GameOver view={view} />;
  if (!view.hand?.result) return null;
  const onContinue = ms === Infinity ? () => session.pacer.next() : undefined;
  return (
    <HandCount view={view} hand={view.hand} result={view.hand.result} onContinue={onContinue} />
  );
}

export function Game({ session, scene }: GameProps): JSX.Element {
  const { view } = scene;
  const { turn } = view;
  const [panel, setPanel] = useState<PanelName>();
  const roomy = useRoomAtTheSide();
  const hints = useHint(view);
  useImmersive();
  useNews(scene);
  useEscape(() => session.pacer.skip());

  const act = (action: Action): void => {
    if (turn) session.act({ turn: turn.number, action });
  };
  const latestRefusal = session.refusal.value;
  const refusal = latestRefusal && latestRefusal.turn === turn?.number ? latestRefusal : undefined;
  const calls = view.phase === 'playing' ? undefined : turn?.legal;

  return (
    <div
      class="game wood"
      data-phase={view.phase}
      data-turn={turn?.number}
      data-roomy={roomy || undefined}
    >
      <h1 class="sr-only">{words.value.title}</h1>
      <Bar view={view} withChat={!roomy} panel={panel} onOpen={setPanel} />
      <div class="game-felt" onClick={() => session.pacer.skip()}>
        <Felt>
          <Seats view={view} />
          <Play scene={scene} />
          <Piles view={view} onOpen={() => setPanel('lastTricks')} />
          {calls && (
            <Calls
              key={turn?.number}
              question={question(view)}
              legal={calls}
              hint={hints.hint}
              onCall={act}
            />
          )}
        </Felt>
      </div>
      <Outcome session={session} scene={scene} />
      <div class="game-hand">
        {isBlind(view) && <FaceDownHand />}
        {Boolean(view.hand?.cards.length) && (
          <Hand
            key={view.hand?.number}
            view={view}
            hint={hints.hint}
            sending={session.pending.value?.action}
            refused={refusal?.action}
            onPlay={act}
          />
        )}
      </div>
      <Prompt view={view} hints={hints} refusal={refusal} onExplain={() => setPanel('hintTitle')} />
      {roomy && <SidePanels view={view} />}
      {panel && (
        <PanelDialog
          name={panel}
          view={view}
          hint={hints.hint}
          onClose={() => setPanel(undefined)}
        />
      )}
    </div>
  );
}
