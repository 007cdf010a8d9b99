// One client's picture of one table, built from nothing but a snapshot and the updates after it.
import assert from 'node:assert/strict';
import { reduce } from './reducer.mjs';

/** A view without the one field that changes when nothing has happened. */
export const timeless = (view) => ({ ...view, now: undefined });

export class Watch {
  socket;
  view;
  updates = [];
  #viewsBySeq = new Map();

  constructor(client, table) {
    this.client = client;
    this.table = table;
  }

  apply(frame) {
    if (frame.type === 'snapshot') {
      assert.equal(frame.seq, frame.view.seq);
      this.view = frame.view;
    } else {
      assert.equal(frame.seq, this.view.seq + 1, 'an update is out of sequence');
      this.view = reduce(this.view, frame, this.client.id);
      this.updates.push(frame);
    }
    this.#viewsBySeq.set(frame.seq, this.view);
  }

  /** Every view that it has had, oldest first. */
  get views() {
    return [...this.#viewsBySeq.values()];
  }

  events(name) {
    return this.updates.flatMap((update) => update.events).filter(({ event }) => event === name);
  }

  /** The first update with such an event, once there is one. */
  updateWith(name, matches = () => true) {
    const isIt = (event) => event.event === name && matches(event);
    return this.socket.until(() => this.updates.find((update) => update.events.some(isIt)));
  }

  /** Resolves to the view, once it meets the condition. */
  until(condition) {
    const check = () => condition(this.view) && this.view;
    return this.socket.until(Object.assign(check, { toString: () => `${condition}` }));
  }

  act(action, turn = this.view.turn.number) {
    return this.socket.ask({ type: 'act', table: this.table.id, turn, action });
  }

  /** Picks up on a new socket from where it had got to. */
  async reconnect() {
    const socket = await this.client.connect();
    await socket.watch(this.table, { since: this.view.seq, code: this.table.code }, this);
  }

  async assertEqualsFreshView() {
    const fresh = await this.client.get(`/v1/tables/${this.table.id}?code=${this.table.code}`);
    await this.until((view) => view.seq >= fresh.seq);
    assert.deepEqual(timeless(this.#viewsBySeq.get(fresh.seq)), timeless(fresh));
  }
}
