// Searches all that a client was sent, whatever the field, for what it had no right to know yet.
import assert from 'node:assert/strict';
import { isCard } from './rules.mjs';

const wordsIn = (message) => JSON.stringify(message).match(/[\w-]+/g) ?? [];

/** The table at `seq`, as a watch that was there saw it. Before the first deal, any view will do. */
function viewAt(seq, { views }) {
  const view = views.find((it) => it.seq === seq || (it.seq > seq && !it.hand));
  assert.ok(view, `the witness did not see seq ${seq}`);
  return view;
}

function cardsAllowed({ hand, seats, rules }, record, userId) {
  if (!hand) return [];
  const onTable = [hand.trick, ...hand.last_tricks].flatMap((trick) => trick ?? []);
  const seat = seats.findIndex(({ user, joining }) => user?.id === userId && !joining);
  const isBlind = rules.blind_partner && seat === (hand.dealer + 2) % 4 && hand.calls.length === 0;
  const own = seat < 0 || isBlind ? [] : record.hands[hand.number - 1].deal[seat];
  return [...own, ...onTable.map(({ card }) => card)];
}

/** Holds a client's replies and frames about a finished game against its record. */
export function assertKeptSecrets(client, record, witness) {
  const messages = client.received.filter((it) => it?.seq && (it.table ?? it.id) === record.id);
  assert.ok(messages.length > 0, 'the client was told nothing of this game');
  for (const message of messages) {
    const view = viewAt(message.seq, witness);
    const allowed = cardsAllowed(view, record, client.id);
    const scoredHands = view.hand ? view.hand.number - (view.hand.result ? 0 : 1) : 0;
    const sealed = record.hands.slice(scoredHands).map(({ seed }) => seed);
    const isSecret = (word) => (isCard(word) ? !allowed.includes(word) : sealed.includes(word));
    assert.deepEqual(wordsIn(message).filter(isSecret), [], `leaked in ${JSON.stringify(message)}`);
  }
}

export const cardsIn = (message) => wordsIn(message).filter(isCard);
