// One table as this page follows it: the socket's frames come in, actions and cuts go out.
import { signal } from '@preact/signals';
import { hasCode, isServerAway, randomHex, socket } from '../../shared';
import { Pacer } from './pacer';
import { stage, stillScene } from './scenes';
import { hasEnded } from './seats';
import type { Action, Update, View } from './types';

interface Move {
  turn: number;
  action: Action;
}

export interface Refusal extends Move {
  error: unknown;
}

const CUT_BYTES = 16;
const RETRY_MS = 2000;
/** The table has moved on, and its updates say how. */
const OVERTAKEN = ['stale_turn', 'not_your_turn', 'table_ended'] as const;

export const randomCut = (): string => randomHex(CUT_BYTES);

export class TableSession {
  readonly pacer = new Pacer();
  /** Why the table cannot be shown. */
  readonly failure = signal<unknown>(null);
  /** Sent and not yet answered. It is sent again after a reconnect. */
  readonly pending = signal<Move | null>(null);
  /** The player sat here before the start, and was removed, or left in another tab. */
  readonly isUnseated = signal(false);
  readonly #refusal = signal<Refusal | null>(null);
  /** What the server last said, which the scene on show may be behind. */
  #latest: View | null = null;
  #cutFor: string | null = null;
  #retry?: number;
  #isWatching = false;

  constructor(
    readonly table: string,
    readonly code: string | undefined,
    private readonly me: string,
  ) {}

  /** Call it on each new connection. */
  async watch(): Promise<void> {
    const { table, code } = this;
    this.#cutFor = null;
    this.#isWatching = true;
    try {
      await socket.request({ type: 'watch', table, code, since: this.#latest?.seq });
    } catch (error) {
      if (!this.#isWatching || hasCode(error, 'offline')) return;
      if (isServerAway(error) || hasCode(error, 'rate_limited')) {
        this.#retry = window.setTimeout(() => void this.watch(), RETRY_MS);
      } else this.failure.value = error;
      return;
    }
    this.failure.value = null;
    this.#cut();
    await this.#send();
  }

  unwatch(): void {
    this.#isWatching = false;
    clearTimeout(this.#retry);
    socket.send({ type: 'unwatch', table: this.table });
  }

  takeSnapshot(view: View): void {
    if (view.id !== this.table) return;
    this.#latest = view;
    this.pacer.catchUp(stillScene(view));
    this.#cut();
  }

  takeUpdate(update: Update): void {
    const latest = this.#latest;
    if (update.table !== this.table || !latest || update.seq <= latest.seq) return;
    if (update.seq > latest.seq + 1) {
      this.#latest = null;
      return void this.watch();
    }
    const { scenes, view } = stage(latest, update, this.me);
    this.#latest = view;
    if (view.you !== latest.you)
      this.isUnseated.value = view.you === null && view.phase === 'waiting';
    // The seat has moved, perhaps in another tab, so what led up to that move is no longer a question.
    if (
      update.events.some(
        (it) => it.event === 'acted' && it.seat === latest.you && !latest.seats[it.seat]?.joining,
      )
    )
      this.pacer.catchUp();
    this.pacer.add(scenes);
    this.#cut();
  }

  /** An action that is not legal is sent too: the server's refusal names the rule. */
  act(move: Move): void {
    if (this.pending.value) return;
    this.pending.value = move;
    this.pacer.catchUp();
    void this.#send();
  }

  refusalAt(turn: number | undefined): Refusal | undefined {
    const refusal = this.#refusal.value;
    return refusal && refusal.turn === turn ? refusal : undefined;
  }

  async #send(): Promise<void> {
    const move = this.pending.value;
    if (!move) return;
    try {
      await socket.request({ type: 'act', table: this.table, ...move });
    } catch (error) {
      if (hasCode(error, 'offline')) return;
      if (!hasCode(error, ...OVERTAKEN)) this.#refusal.value = { ...move, error };
    }
    if (this.pending.value === move) this.pending.value = null;
  }

  /** Mixes this browser's randomness into each deal, so that the server cannot choose the cards. */
  #cut(): void {
    const view = this.#latest;
    if (!view || view.you === null || hasEnded(view) || view.next_cuts[view.you]) return;
    const commitment = view.next_commitment;
    // A cut stays with its seat, where the next to sit may replace it.
    const place = `${view.you} ${commitment}`;
    if (!commitment || place === this.#cutFor) return;
    this.#cutFor = place;
    // A cut that comes too late, or after another device's, is refused and harms nothing.
    socket
      .request({ type: 'cut', table: this.table, cut: randomCut(), commitment })
      .catch(() => {});
  }
}
