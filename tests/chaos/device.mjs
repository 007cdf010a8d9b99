// What one device does at one table, whichever way it reaches the server, and the log that it keeps.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

const BOLD_CALLS = ['botifarra', 'contro', 'recontro', 'sant_vicenc'];

export class Device {
  /**
   * `habits`: `bold` raises every stake, so that a game is short; `cuts` cuts each deal; `dawdles`
   * sometimes acts just as the turn runs out; `echoes` sends some actions over REST as well.
   */
  constructor(person, table, habits = {}) {
    this.person = person;
    this.crowd = person.crowd;
    this.random = person.random;
    this.table = table;
    this.habits = habits;
    this.log = { user: person.id, table: table.id, heard: [], sent: [] };
    this.crowd.logs.push(this.log);
  }

  /** The last turn at this table for which any client has had an `ok`. */
  get acknowledged() {
    return this.crowd.acknowledged.get(this.table.id) ?? 0;
  }

  noteHeard(message) {
    this.log.heard.push(message);
    this.crowd.heardAt = Date.now();
  }

  /** `acknowledged` is as it was before the view was asked for. */
  noteView(view, acknowledged) {
    this.noteHeard({ type: 'view', table: view.id, seq: view.seq, view, acknowledged });
  }

  /** Returns the log's entry, for `noteAnswer`. */
  noteSent(type, fields) {
    const entry = { type, fields, sentAt: Date.now(), tries: 0 };
    this.log.sent.push(entry);
    return entry;
  }

  /** `answer` is `ok`, or an error's code. */
  noteAnswer(entry, answer) {
    Object.assign(entry, { answer, answeredAt: Date.now() });
    if (entry.type === 'act' && answer === 'ok') {
      this.crowd.acknowledged.set(this.table.id, Math.max(this.acknowledged, entry.fields.turn));
    }
  }

  /** Resolves to the fields of an `act`. */
  async decide({ number, legal, deadline }) {
    const isLate = this.habits.dawdles && deadline && this.random.oneIn(10);
    const lateMs = Date.parse(deadline) - Date.now() + this.random.between(-20, 20);
    await sleep(isLate ? Math.max(0, lateMs) : this.random.between(0, this.crowd.mostThoughtMs));
    const bold = this.habits.bold && legal.find((action) => BOLD_CALLS.includes(action));
    return { turn: number, action: bold || this.random.pick(legal) };
  }

  /** The fields of a `cut`. */
  cutFor(commitment) {
    return { cut: randomBytes(8).toString('hex'), commitment };
  }

  /** Sends an `act` or a `cut` over REST. Resolves to the view, unless it was refused. */
  async post(type, fields) {
    const entry = this.noteSent(type, fields);
    const path = `/v1/tables/${this.table.id}/${type === 'act' ? 'actions' : 'cuts'}`;
    const { status, body, tries } = await this.person.request('POST', path, fields);
    entry.tries = tries;
    this.noteAnswer(entry, status < 400 ? 'ok' : body.code);
    if (status >= 400) return undefined;
    this.noteView(body, type === 'act' ? fields.turn : 0);
    return body;
  }
}
