// An online championship, for a player.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Championship, playTable } from '../api/support/tournaments.mjs';
import { addressOf, nameOf } from './support/championships.mjs';
import {
  button,
  dialog,
  link,
  panel,
  seeGone,
  seeHeading,
  seeText,
  submit,
} from './support/forms.mjs';
import { assertAccessible, PHONE, screenshot, usePages } from './support/pages.mjs';

/** A page asks for its running championships once its socket is open. */
const untilConnected = (page) =>
  page.waitForFunction(() =>
    performance.getEntries().some(({ name }) => name.endsWith('/me/tournaments?status=running')),
  );

describe('an online championship', () => {
  const { server, visit } = usePages();

  it('takes a pair’s entry, calls it to its table, and has it back afterwards', async () => {
    const cup = await Championship.online(server, 1, { rounds: 1 });
    const [anna, biel] = [await server.member('Anna'), await server.member('Biel')];
    const biels = await visit('/learn', { as: biel, size: PHONE });
    const annas = await visit('/championships', { as: anna, size: PHONE });
    for (const page of [annas, biels]) await untilConnected(page);
    await annas.getByRole('link', { name: 'Festa major' }).click();
    await button(annas, 'Enter with a partner').click();
    await submit(dialog(annas), { Username: 'biel' }, 'Search');
    await button(annas, 'Choose Biel').waitFor();
    await assertAccessible(annas);
    await screenshot(annas, 'championship-enter');
    await button(annas, 'Choose Biel').click();
    await button(dialog(annas), 'Send the entry').click();
    await seeText(annas, 'your partner has yet to accept');
    await seeText(biels, 'You are asked to play in a championship.');
    await link(biels, 'Open').click();
    await button(panel(biels, 'Your entry'), 'Accept').click();
    await seeText(annas, 'You play as Anna / Biel.');
    await screenshot(annas, 'championship-entered', { fullPage: true });
    await link(annas, 'Learn').click();
    await biels.goto('about:blank');

    const [match] = (await cup.pair(1)).matches;
    await seeText(dialog(annas), /Sit down by \d\d:\d\d/);
    await screenshot(annas, 'championship-call');
    await button(dialog(annas), 'In a moment').click();
    await seeGone(annas.getByRole('dialog'));
    await link(annas, 'Sit down').click();
    await seeHeading(annas, 'Your game is about to begin');
    await biels.goto(server.url);
    await seeText(dialog(biels), 'The others are waiting.');
    const { table } = await cup.untilMatch(match, (one) => one.table);
    const { seats } = await anna.get(`/v1/tables/${table}`);
    assert.equal(seats.find(({ user }) => user.id === biel.id).kept, true, 'a call is no arrival');
    await link(dialog(biels), 'Sit down').click();
    await seeHeading(biels, 'Your game is about to begin');
    await link(biels, 'Learn').click();
    await link(biels, 'Sit down').waitFor();
    await screenshot(biels, 'championship-call-note');

    await playTable([anna, biel, ...cup.pairs[0].clients], table);
    await link(annas, 'Back to the championship').click();
    assert.equal(new URL(annas.url()).pathname, addressOf(cup));
    await seeText(annas, 'Champions: ');
  });

  it('counts down to its start, and warns that leaving the table is a forfeit', async () => {
    const starts_at = new Date(Date.now() + 3_000_000).toISOString();
    const cup = await Championship.online(server, 2, { rounds: 1, automatic: true, starts_at });
    const [leaver, rival] = cup.pairs;
    const page = await visit(addressOf(cup), { as: leaver.clients[0], size: PHONE });
    const rivals = await visit('/', { as: rival.clients[0], size: PHONE });
    await seeText(page.getByRole('timer'), /^Next round in \d+:\d\d$/);
    const [match] = (await cup.pair(1)).matches;
    for (const one of [page, rivals]) await link(dialog(one), 'Sit down').click();
    await seeHeading(rivals, 'Your game is about to begin');
    await button(page, 'Leave the table').click();
    await seeText(dialog(page), 'Your pair forfeits this championship game.');
    await button(dialog(page), 'Leave the table').click();
    assert.equal((await cup.untilMatch(match)).winner, rival.id);
    await link(rivals, 'Back to the championship').click();
    await seeText(rivals, `Champions: ${nameOf(rival)}`);
  });

  it('is watched by the public, and leads back from a game that the browser was not called to', async () => {
    const cup = await Championship.online(server, 2, { rounds: 1 });
    const [match] = (await cup.pair(1)).matches;
    const seats = cup.seatsOf(match);
    const spectator = await visit(addressOf(cup), { size: PHONE });
    await link(spectator, 'Watch').click();
    await seeText(spectator, seats[0].login.user.username);
    await playTable(seats, match.table);
    await link(spectator, 'Back to the championship').waitFor();
    await cup.untilMatch(match);
    const player = await visit(`/t/${match.table}`, { as: seats[0], size: PHONE });
    await link(player, 'Back to the championship').waitFor();
    assert.equal(await player.getByRole('button', { name: /rematch/i }).count(), 0);
  });

  it('makes a visitor a guest only when they enter, and lets a partner decline', async () => {
    const cup = await Championship.online(server, 0);
    const partner = await server.member('Laia');
    const page = await visit(addressOf(cup), { size: PHONE });
    await button(page, 'Enter with a partner').click();
    await submit(dialog(page), { Username: 'Laia' }, 'Search');
    await button(page, 'Choose Laia').click();
    await button(dialog(page), 'Send the entry').click();
    await seeText(page, 'your partner has yet to accept');
    const laias = await visit(addressOf(cup), { as: partner, size: PHONE });
    await button(laias, 'Decline').click();
    await button(page, 'Enter with a partner').waitFor();
    assert.deepEqual(await cup.list('pairs'), []);
  });
});
