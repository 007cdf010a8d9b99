// The waiting room: getting the right people into the right seats, on phones.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { befriend } from '../api/support/social.mjs';
import { button, seeGone, seeText } from './support/forms.mjs';
import { assertAccessible, PHONE, screenshot, usePages } from './support/pages.mjs';

const seated = (page, place, name) =>
  page.locator(`.seat[data-place=${place}] .seat-name`, { hasText: name }).waitFor();

describe('the waiting room', () => {
  const { server, visit } = usePages();

  it('lets four who came in the wrong order fix their pairs, and play', async () => {
    const [anna, biel, carla, pest, dani] = await Promise.all(
      ['Anna', 'Biel', 'Carla', 'Pesat', 'Dani'].map((name) => server.member(name)),
    );
    const table = await anna.post('/v1/tables', { rules: { turn_seconds: 3600 } });
    const host = await visit(`/t/${table.id}`, { as: anna, size: PHONE });
    const partner = await visit(`/t/${table.code}`, { as: biel, size: PHONE });
    await seated(host, 'right', 'Biel');
    for (const client of [carla, pest]) await client.join(table);

    await button(host, 'Remove Pesat').click();
    await host.getByRole('dialog').getByRole('button', { name: 'Remove', exact: true }).click();
    await seeText(host, 'Empty seat');
    await dani.join(table);
    await button(host, 'Move Biel').click();
    await assertAccessible(host);
    await screenshot(host, 'pairs');
    await button(host, 'Here: Biel swaps with Carla').click();

    await seated(partner, 'top', 'Anna');
    assert.match(await partner.getByLabel('Your pair').innerText(), /Biel.*Anna/s);
    assert.equal(await button(partner, 'Move Anna').count(), 0);
    await button(host, 'Start').click();
    await partner.locator('[data-card]').nth(11).waitFor();
    const { seats } = await dani.view(table);
    assert.deepEqual(
      seats.map(({ user }) => user.username),
      ['Anna', 'Carla', 'Biel', 'Dani'],
    );
  });

  it('keeps the seat opposite for a friend, and says that they are awaited', async () => {
    const [eva, ferran] = [await server.member('Eva'), await server.member('Ferran')];
    await befriend(eva, ferran);
    const table = await eva.post('/v1/tables');
    const host = await visit(`/t/${table.id}`, { as: eva, size: PHONE });
    await button(host, 'As partner: Ferran').click();
    await seeText(host, 'Seats are kept for: Ferran.');

    const friend = await visit(`/t/${table.id}`, { as: ferran, size: PHONE });
    await button(friend, 'Take a seat').click();
    await seeGone(host.getByText('Seats are kept for'));
    await seated(friend, 'top', 'Eva');
  });

  it('is set up for others, the first of whom is its host', async () => {
    const organiser = await visit('/', { as: await server.guest(), size: PHONE });
    await button(organiser, 'New table').click();
    await organiser.getByText('More rules').click();
    await organiser.getByLabel('It is for four others').check();
    await button(organiser, 'Make the table').click();
    await seeText(organiser, 'Whoever sits first is the host.');

    const address = await organiser.getByLabel('The table’s link').inputValue();
    await button(await visit(address, { size: PHONE }), 'Start').waitFor();
  });
});
