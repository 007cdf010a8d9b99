// A device with no socket: it polls the table, and posts its actions.
import { setTimeout as sleep } from 'node:timers/promises';
import { Device } from './device.mjs';
import { hasEnded } from './person.mjs';

const POLL_MS = 300;

export class RestDevice extends Device {
  async #look() {
    const { acknowledged } = this;
    const view = await this.person.get(`/v1/tables/${this.table.id}`);
    if (view.seq !== this.log.heard.at(-1)?.seq || acknowledged >= view.turn?.number) {
      this.noteView(view, acknowledged);
    }
    return view;
  }

  /** Resolves once the game has ended. */
  async play() {
    let cutCommitment;
    for (let view = await this.#look(); !hasEnded(view); view = await this.#look()) {
      if (this.habits.cuts && view.next_commitment !== cutCommitment) {
        cutCommitment = view.next_commitment;
        await this.post('cut', this.cutFor(cutCommitment));
      }
      if (view.turn?.legal) await this.post('act', await this.decide(view.turn));
      await sleep(POLL_MS);
    }
  }
}
