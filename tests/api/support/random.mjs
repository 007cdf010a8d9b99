// Choices that follow from a seed.
import { createHash } from 'node:crypto';

export class Random {
  #name;
  #drawn = 0;

  /** Each list of names gives a stream of its own. */
  constructor(...names) {
    this.#name = names.join('/');
  }

  fraction() {
    const digest = createHash('sha1').update(`${this.#name}#${this.#drawn++}`).digest();
    return digest.readUInt32BE() / 2 ** 32;
  }

  between(least, most) {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  oneIn(count) {
    return this.fraction() * count < 1;
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  shuffled(items) {
    const keyed = items.map((item) => ({ item, key: this.fraction() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }

  /** A stream that does not disturb this one, however much is drawn from it. */
  fork(name) {
    return new Random(this.#name, name);
  }
}
