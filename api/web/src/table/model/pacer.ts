// Shows scenes one after another, slowly enough to follow and never far behind the table.
import { signal } from '@preact/signals';
import { serverNow } from '../../shared';
import type { Scene } from './scenes';

/** With more than this many waiting, each gets a fraction of its time. */
const HURRY_FROM = 6;
const HURRIED = 0.35;
/** With more than this many, the story is too long to tell: show how it ends. */
const MOST_WAITING = 32;
/** The most of what is left of the player's turn that may go on showing what came before it. */
const SHARE_OF_TURN = 0.25;

function timeToSpare(scene: Scene | undefined): number {
  const turn = scene?.view.turn;
  if (!turn?.legal || !turn.deadline) return Infinity;
  return (Date.parse(turn.deadline) - serverNow()) * SHARE_OF_TURN;
}

export class Pacer {
  readonly scene = signal<Scene | null>(null);
  #waiting: Scene[] = [];
  #holding = false;
  #timer?: number;

  add(scenes: Scene[]): void {
    const lag = this.#waiting.reduce((sum, { ms }) => sum + ms, 0);
    this.#waiting.push(...scenes);
    const tooLate = lag > timeToSpare(scenes.at(-1)) || this.#waiting.length > MOST_WAITING;
    const waitsForPlayer = this.scene.peek()?.ms === Infinity;
    const unwatched = document.hidden && !waitsForPlayer;
    // Somebody has joined a lone player, who can no longer take all the time they like.
    const clockStarted = waitsForPlayer && scenes.some(({ view }) => view.turn?.deadline);
    if (unwatched || clockStarted || tooLate) this.catchUp();
    else if (!this.#holding) this.next();
  }

  /** Ends the scene that is being held. */
  next(): void {
    this.stop();
    for (let scene = this.#waiting.shift(); scene; scene = this.#waiting.shift()) {
      this.scene.value = scene;
      if (scene.ms > 0) return this.#hold(scene.ms);
    }
  }

  /** Cuts the pauses short, but never passes over the count of a hand. */
  skip(): void {
    while (this.#holding && !this.scene.peek()?.view.hand?.result) this.next();
  }

  /** Goes straight to the latest scene, or to the one given. */
  catchUp(scene = this.#waiting.at(-1)): void {
    this.#waiting = scene ? [scene] : [];
    this.next();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#holding = false;
  }

  #hold(ms: number): void {
    this.#holding = true;
    if (ms === Infinity) return;
    const rate = this.#waiting.length > HURRY_FROM ? HURRIED : 1;
    this.#timer = window.setTimeout(() => this.next(), ms * rate);
  }
}
