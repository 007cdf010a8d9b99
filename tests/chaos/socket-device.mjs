// A device on a WebSocket, doing as the client guide says: reconnect anywhere, `since`, and resend.
// It leaves a socket only when that closes or stops answering pings. So an update or an answer that
// the server forgets is not fetched by chance: the device waits for ever, and the run fails.
import WebSocket from 'ws';
import { Device } from './device.mjs';
import { hasEnded, PASSING } from './person.mjs';

export class SocketDevice extends Device {
  /** The table's `seq`, `phase` and `turn`, which are all that it needs to play. */
  #state = {};
  #ws;
  #silence;
  #isWatching = false;
  #failures = 0;
  #acknowledgedAtWatch;
  #decidedTurn;
  #cutCommitment;
  #unanswered = new Map();
  #echoes = [];
  #isOver = false;
  #dropsAfterAct = false;

  /** Resolves once the game has ended, and all that it sent has been answered. */
  async play() {
    this.crowd.sockets.add(this);
    while (!this.#isOver) {
      this.crowd.assertOpen();
      this.node = await this.person.pickNode();
      await this.#connect();
      if (!this.#isOver) await this.person.backOff(this.#failures++);
    }
    this.crowd.sockets.delete(this);
    await Promise.all(this.#echoes);
  }

  /** Goes with no goodbye. */
  drop() {
    this.#ws?.terminate();
  }

  /** So that it cannot know what became of the action. */
  dropAfterNextAct() {
    this.#dropsAfterAct = true;
  }

  toString() {
    const { seq, phase, turn } = this.#state;
    const unanswered = [...this.#unanswered.values()].map(({ fields }) => fields);
    const state = {
      node: this.node?.name,
      watching: this.#isWatching,
      seq,
      phase,
      turn,
      unanswered,
    };
    return `table ${this.table.id}: ${JSON.stringify(state)}`;
  }

  /** Resolves when the socket has closed. */
  #connect() {
    const ws = new WebSocket(`${this.node.url.replace('http', 'ws')}/v1/ws`);
    this.#ws = ws;
    this.#isWatching = false;
    this.crowd.connections++;
    this.#watchForSilence();
    ws.on('open', () => this.#greet());
    ws.on('message', (data) => this.#receive(JSON.parse(data)));
    ws.on('error', () => {});
    return new Promise((resolve) => ws.on('close', resolve)).then(() => {
      clearInterval(this.#silence.timer);
    });
  }

  #watchForSilence() {
    const look = () => {
      if (++this.#silence.spells === 2) this.#send({ type: 'ping' });
      if (this.#silence.spells > 2) this.drop();
    };
    this.#silence = { spells: 0, timer: setInterval(look, this.person.patienceMs / 2) };
  }

  #send(frame) {
    if (this.#ws.readyState === WebSocket.OPEN) this.#ws.send(JSON.stringify(frame));
  }

  #greet() {
    const { id: table, code } = this.table;
    this.#acknowledgedAtWatch = this.acknowledged;
    this.#send({ type: 'auth', token: this.person.token });
    this.#send({ type: 'watch', id: 'watch', table, code, since: this.#state.seq });
    for (const id of this.#unanswered.keys()) this.#transmit(id);
  }

  #transmit(id) {
    const entry = this.#unanswered.get(id);
    if (!entry || this.#ws.readyState !== WebSocket.OPEN) return;
    entry.tries++;
    this.#send({ type: entry.type, id, table: this.table.id, ...entry.fields });
  }

  #ask(type, fields) {
    const id = this.log.sent.length;
    this.#unanswered.set(id, this.noteSent(type, fields));
    this.#transmit(id);
  }

  #receive(frame) {
    this.#silence.spells = 0;
    if (frame.type === 'update' || frame.type === 'snapshot') this.#follow(frame);
    else if (this.#unanswered.has(frame.id)) this.#takeAnswer(frame);
    else if (frame.type === 'error' && typeof frame.id !== 'number') this.#takeRefusal(frame);
    else if (frame.id === 'watch') [this.#isWatching, this.#failures] = [true, 0];
    if (hasEnded(this.#state) && this.#unanswered.size === 0) {
      this.#isOver = true;
      this.drop();
    }
  }

  #follow(frame) {
    const { seq, phase, turn } = frame.view ?? frame;
    this.noteHeard(frame.view ? { ...frame, acknowledged: this.#acknowledgedAtWatch } : frame);
    this.#state = { seq, phase, turn };
    if (turn?.legal && turn.number !== this.#decidedTurn) this.#act(turn);

    const sealed = frame.view ?? frame.events.find(({ event }) => event === 'dealt');
    if (this.habits.cuts && sealed && sealed.next_commitment !== this.#cutCommitment) {
      this.#cutCommitment = sealed.next_commitment;
      if (!hasEnded(this.#state)) this.#ask('cut', this.cutFor(this.#cutCommitment));
    }
  }

  async #act(turn) {
    this.#decidedTurn = turn.number;
    const fields = await this.decide(turn);
    if (this.#isOver) return;
    this.#ask('act', fields);
    if (this.habits.echoes && this.random.oneIn(4)) {
      this.#echoes.push(this.crowd.attend(this.post('act', fields)));
    }
    if (this.#dropsAfterAct) this.drop();
    this.#dropsAfterAct = false;
  }

  #takeAnswer({ type, id, code }) {
    const entry = this.#unanswered.get(id);
    if (PASSING.includes(code)) {
      this.person.backOff(entry.tries).then(() => this.#transmit(id));
      return;
    }
    this.#unanswered.delete(id);
    if (this.#isWatching) entry.turnAtAnswer = this.#state.turn?.number;
    this.noteAnswer(entry, code ?? type);
  }

  /** Of the login or the watch. A node that was frozen may find that the login came too late. */
  #takeRefusal({ code, detail }) {
    if (![...PASSING, 'missing_token'].includes(code)) {
      this.crowd.noteMishap(`${this}: refused with ${code}: ${detail}`);
    }
    this.drop();
  }
}
