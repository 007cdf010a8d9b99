// A run's figures and complaints, as lines of text.
import { CHECK_NAMES } from './judge.mjs';
import { takeoversOf } from './takeovers.mjs';

const SHOWN_COMPLAINTS = 5;
const LONGEST_COMPLAINT = 3000;

const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
const count = (items, matches) => items.filter(matches).length;

function quantile(numbers, share) {
  const sorted = [...numbers].sort((a, b) => a - b);
  return sorted[Math.min(Math.floor(share * sorted.length), sorted.length - 1)];
}

function spread(times) {
  if (times.length === 0) return 'none';
  const [median, longest] = [0.5, 1].map((share) => seconds(quantile(times, share)));
  return `${times.length}, median ${median}, longest ${longest}`;
}

function describePlay({ faults, records, logs, connections, championships }) {
  const acts = logs.flatMap(({ sent }) => sent).filter(({ type }) => type === 'act');
  const heard = logs.reduce((sum, log) => sum + log.heard.length, 0);
  const hands = records.flatMap((record) => record.hands);
  const actions = hands.reduce((sum, { calls }) => sum + calls.length + 48, 0);
  const waits = acts.filter((it) => it.answer).map((it) => it.answeredAt - it.sentAt);
  const [median, tail, longest] = [0.5, 0.99, 1].map((share) => seconds(quantile(waits, share)));
  return [
    `${faults.length} faults in ${seconds(Math.max(...faults.map(({ to }) => to)) - faults[0].from)}`,
    `${records.length} games (${count(records, (it) => it.rated)} rated), ${actions} actions stored`,
    `${championships.length} championships, of ${championships.flatMap((it) => it.matches).length} matches`,
    `${connections} sockets opened, ${heard} updates and views heard`,
    `${acts.length} actions sent: ${count(acts, (it) => it.tries > 1)} more than once, ` +
      `${count(acts, (it) => it.answer !== 'ok')} too late`,
    `an action's wait for its answer: median ${median}, 99% ${tail}, longest ${longest}`,
  ];
}

function describeTakeovers({ faults, claims }) {
  const takeovers = takeoversOf(faults, claims);
  return [...new Set(takeovers.map(({ kind }) => kind))].sort().map((kind) => {
    const times = (hindered) =>
      takeovers.filter((it) => it.kind === kind && it.hindered === hindered).map(({ ms }) => ms);
    return `takeovers after ${kind}: alone ${spread(times(false))}; with other faults ${spread(times(true))}`;
  });
}

export const describeRun = (evidence) => [
  ...describePlay(evidence),
  ...describeTakeovers(evidence),
];

export function describeComplaints(complaints) {
  return CHECK_NAMES.flatMap((name) => {
    const own = complaints.filter(({ check }) => check === name);
    const shown = own.slice(0, SHOWN_COMPLAINTS);
    return [
      own.length > 0 ? `✖ ${name}: ${own.length}` : `✔ ${name}`,
      ...shown.map(({ about, detail }) => `    ${about}: ${detail.slice(0, LONGEST_COMPLAINT)}`),
    ];
  });
}
