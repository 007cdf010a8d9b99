// One game's evidence, arranged for the checks: its record, and the logs of those who were there.
import { reduce } from '../../api/support/reducer.mjs';

/** Every action of a record, so that turn n's is at n - 1. */
function actionsOf({ hands }) {
  return hands.flatMap(({ calls, tricks, by_bot: byBot = [] }) =>
    [...calls, ...tricks.flat()].map(({ seat, action, card }, index) => ({
      seat,
      action: action ?? card,
      by_bot: byBot.includes(index),
    })),
  );
}

const publicTurn = (turn) => turn && { ...turn, legal: null };

/** What is the same for everybody. */
export function publicUpdate({ seq, phase, turn, events }) {
  const open = events.filter(({ event }) => event !== 'cards_shown');
  const shown = open.map((event) => (event.cards ? { ...event, cards: [] } : event));
  return { seq, phase, turn: publicTurn(turn), events: shown };
}

export function publicView(view) {
  const hand = view.hand && { ...view.hand, cards: [] };
  return { ...view, now: null, you: null, hand, turn: publicTurn(view.turn) };
}

export class Game {
  /** For each `seq`, the first update with it that is in any log, as everybody may see it. */
  updates = new Map();
  /** The table at each `seq`: from the updates where there are any, and otherwise from a view. */
  views = new Map();

  constructor(record, logs) {
    this.record = record;
    this.logs = logs;
    this.actions = actionsOf(record);
    this.heard = logs.flatMap(({ heard }) => heard).sort((a, b) => a.seq - b.seq);
    for (const message of this.heard) {
      if (!message.view && !this.updates.has(message.seq)) {
        this.updates.set(message.seq, publicUpdate(message));
      }
    }
    for (const message of this.heard) if (!this.views.has(message.seq)) this.#rebuild(message);
  }

  #rebuild({ seq }) {
    const [before, update] = [this.views.get(seq - 1), this.updates.get(seq)];
    const given = () => this.heard.find((it) => it.view && it.seq === seq)?.view;
    const view = before && update ? reduce(before, update, null) : given();
    if (view) this.views.set(seq, publicView(view));
  }

  /** -1 for somebody who has no seat in the record. */
  seatOf(user) {
    return this.record.players.findIndex((player) => player?.id === user);
  }

  /** How many actions had been taken by the time of a view. */
  actionsBy({ hand }) {
    if (!hand) return 0;
    const earlier = this.record.hands.slice(0, hand.number - 1);
    const cards = 4 * (hand.tricks_won[0] + hand.tricks_won[1]) + hand.trick.length;
    return earlier.reduce((sum, { calls }) => sum + calls.length + 48, hand.calls.length + cards);
  }

  /** Each `act` or `cut` that was sent, with the `seat` of its sender. */
  sent(type) {
    return this.logs.flatMap(({ user, sent }) =>
      sent.filter((it) => it.type === type).map((it) => ({ ...it, seat: this.seatOf(user) })),
    );
  }
}
