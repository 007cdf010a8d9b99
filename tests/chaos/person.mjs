// An account that calls whichever node is running, and sends a request again until it is answered.
import { setTimeout as sleep } from 'node:timers/promises';
import { exchange } from '../api/support/client.mjs';
import { until } from '../api/support/wait.mjs';

/** The refusals that the client guide answers with "wait, and resend". */
export const PASSING = ['database_unavailable', 'cluster_unavailable', 'busy', 'shutting_down'];

export const hasEnded = ({ phase }) => phase === 'finished' || phase === 'abandoned';

export class Person {
  constructor(crowd, login, random) {
    this.crowd = crowd;
    this.id = login.user.id;
    this.token = login.access_token;
    this.random = random;
    /** Some give up on a frozen node at once, and some are still there when it wakes. */
    this.patienceMs = random.between(3000, 15_000);
  }

  /** Resolves to any node that is running, as a load balancer would. */
  pickNode() {
    return until(() => this.random.pick(this.crowd.nodes.running));
  }

  /** A growing, randomised delay. */
  backOff(failures) {
    return sleep(this.random.between(50, Math.min(200 * 2 ** failures, 2000)));
  }

  /** Undefined if no answer came. */
  async #attempt(method, path, body, headers) {
    const { url } = await this.pickNode();
    return exchange(url, method, path, {
      payload: JSON.stringify(body),
      headers: { authorization: `Bearer ${this.token}`, ...headers },
      signal: AbortSignal.timeout(this.patienceMs),
    }).catch(() => undefined);
  }

  /** Resolves to the first reply that is not "try again", with the number of `tries`. */
  async request(method, path, body, headers) {
    for (let tries = 1; ; tries++) {
      this.crowd.assertOpen();
      const reply = await this.#attempt(method, path, body, headers);
      if (reply && !PASSING.includes(reply.body?.code)) return { ...reply, tries };
      await this.backOff(tries);
    }
  }

  /** Resolves to the body of a success, and rejects otherwise. */
  async call(method, path, body, headers) {
    const reply = await this.request(method, path, body, headers);
    if (reply.status < 400) return reply.body;
    throw new Error(`${method} ${path}: ${reply.body.code}: ${reply.body.detail}`);
  }

  get(path) {
    return this.call('GET', path);
  }

  post(path, body = {}, headers = {}) {
    return this.call('POST', path, body, headers);
  }

  /** Every item of a list. */
  async list(path) {
    const items = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await this.get(`${path}?limit=100${cursor}`);
      items.push(...page.items);
      cursor = page.next && `&cursor=${encodeURIComponent(page.next)}`;
    }
    return items;
  }
}
