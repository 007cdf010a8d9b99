import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { words } from '#words/table.game';
import { suitName, suitOf } from '../../cards';
import { lessonOn } from '../../coach';
import { announce, api, Button } from '../../shared';
import { callName } from '../felt';
import { hasEnded, hasRoom } from '../model/seats';
import type { Refusal } from '../model/session';
import type { View } from '../model/types';
import { Countdown } from './clock';
import { namesAt } from './players';
import { refusalWords } from './refusal';
import type { Hints } from './use-hint';

export const isBlind = ({ you, seats, phase, hand }: View): boolean =>
  you !== null && !seats[you]?.joining && phase === 'declaring' && hand?.cards.length === 0;

/** What is asked of the seat whose turn it is. */
export function question({ phase, hand, turn }: View): string {
  const said = words.value;
  if (phase === 'declaring') return hand?.calls.length ? said.askDelegated : said.askTrump;
  const double = turn?.legal?.find((action) => action !== 'pass');
  if (phase === 'doubling' && double) return said.askDouble({ call: callName(double) });
  const lead = hand?.trick[0];
  return lead ? said.askCard({ suit: suitName(suitOf(lead.card)) }) : said.askLead;
}

function situation(view: View): string {
  const { you, seats, turn, phase } = view;
  const said = words.value;
  if (turn?.legal) return question(view);
  if (hasEnded(view)) return '';
  if (you !== null && seats[you]?.joining) return said.youJoinNext;
  if (isBlind(view)) return said.blind;
  if (!turn) return '';
  const doing = phase === 'declaring' || phase === 'doubling' ? said.waitCall : said.waitCard;
  return doing({ name: namesAt(view)[turn.seat] ?? '' });
}

interface PromptProps {
  view: View;
  hints: Hints;
  refusal?: Refusal;
  /** Why the move that has been made is not on the table yet. */
  delay?: string;
  onExplain: () => void;
}

function HintButton({ hints, onExplain }: Pick<PromptProps, 'hints' | 'onExplain'>): JSX.Element {
  return (
    <Button small icon="hint" onClick={hints.hint ? onExplain : hints.ask}>
      {hints.hint ? words.value.why : words.value.hint}
    </Button>
  );
}

function adviceLine({ hint, doubted }: Hints): string | undefined {
  if (!hint) return undefined;
  return doubted ? `${lessonOn(hint, doubted)} ${words.value.insist}` : lessonOn(hint);
}

/** The line above the hand: whose turn it is, a refusal or a hint. */
export function Prompt({ view, hints, refusal, delay, onExplain }: PromptProps): JSX.Element {
  const { turn, you, code } = view;
  // Whichever came last: a hint may be asked for after a refusal, and a card tried after a hint.
  const refusalBeforeHint = useMemo(() => hints.hint && refusal, [hints.hint, hints.doubted]);
  const refused = refusal && refusal !== refusalBeforeHint;
  const remark = delay ?? (refused ? refusalWords(refusal.error, view) : adviceLine(hints));
  useEffect(() => {
    if (remark) announce(remark);
  }, [refusal, delay, hints.hint, hints.doubted]);
  const sit = () => api.post('/v1/tables/join', { body: { code } });
  return (
    <div class="prompt" data-mine={Boolean(turn?.legal) || undefined}>
      {turn?.legal && turn.deadline && <Countdown key={turn.number} deadline={turn.deadline} />}
      <p
        data-remark={
          remark && (delay ? 'delay' : refused ? 'refusal' : hints.doubted ? 'doubt' : 'hint')
        }
      >
        {remark ?? situation(view)}
      </p>
      {turn?.legal && view.hints && !delay && <HintButton hints={hints} onExplain={onExplain} />}
      {you === null && hasRoom(view) && !hasEnded(view) && (
        <Button small kind="primary" onClick={sit}>
          {words.value.takeBotSeat}
        </Button>
      )}
    </div>
  );
}
