// The lobby and a table's link, on a phone, when things have changed since they were drawn or shared.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { finishGame, seatPeople } from '../api/support/play.mjs';
import { whileAway } from './support/absence.mjs';
import {
  button,
  dialog,
  keptLogin,
  link,
  logIn,
  panel,
  seeGone,
  seeHeading,
  seeText,
} from './support/forms.mjs';
import { assertAccessible, PHONE, screenshot, usePages } from './support/pages.mjs';
import { GAME_OVER, tableOf } from './support/table.mjs';

describe('the lobby, and a table’s link', () => {
  const { server, visit } = usePages();
  const onPhone = (path, options) => visit(path, { size: PHONE, hasTouch: true, ...options });

  it('makes a table with the rules of a club, and shows them in place of a target', async () => {
    const page = await onPhone('/');
    await button(page, 'New table').click();
    await dialog(page).getByRole('radio', { name: 'Obligada' }).check();
    await page.getByText('More rules').click();
    await page.getByLabel('Hands, with no target').fill('8');
    await page.getByLabel('More hands after a tie').fill('2');
    await page.getByLabel('Carrego').check();
    assert.ok(await page.getByLabel('Points to win').isDisabled());
    await button(page, 'Make the table').click();
    const badges = await page.getByLabel('The table’s rules').innerText();
    assert.match(badges, /^Obligada\s+Carrego\s+8 hands\s+30 s a turn\s+2 more hands if tied$/);
    await button(page, 'Start').click();
    assert.equal(await page.locator('.slate-target').innerText(), '8 hands');
  });

  it('stops showing free seats at a game that began while the tab was away', async () => {
    const { table, host, clients } = await seatPeople(server, { people: 2 });
    const page = await onPhone('/', { as: clients[1] });
    await page.clock.install();
    await page.reload();
    await page.clock.pauseAt(Date.now() + 60_000);
    await seeText(page, '2 free seats');
    await whileAway(page, () => host.at(table, 'start'));
    await seeText(panel(page, 'Your games'), '0–0');
  });

  it('asks before leaving a game that has begun, though the list does not show it yet', async () => {
    const { table, host, clients } = await seatPeople(server, { people: 2 });
    const page = await onPhone('/', { as: clients[1] });
    await seeText(page, '2 free seats');
    await page.route('**/v1/me/tables*', () => {});
    await host.at(table, 'start');
    await button(page, 'Leave the table').tap();
    await seeText(dialog(page), 'You give up your seat');
    await button(page, 'Cancel').tap();
    assert.equal((await clients[1].view(table)).you, 1);
  });

  it('unfolds an invalid field of a new table, and says what is wrong', async () => {
    const page = await onPhone('/');
    await button(page, 'New table').tap();
    const field = page.getByLabel('Limit of hands');
    await page.getByText('More rules').tap();
    await field.fill('0');
    await page.getByText('More rules').tap();
    await field.waitFor({ state: 'hidden' });
    await button(page, 'Make the table').tap();
    await seeText(page, 'Enter a whole number from 1 to 999.');
    await field.and(page.locator(':focus')).waitFor();
    await assertAccessible(page);
    await screenshot(page, 'invalid-field');
    await field.fill('3');
    await seeGone(page.getByText('Enter a whole number'));
    await button(page, 'Make the table').tap();
    await seeText(page, '3 hands at most');
  });

  it('offers the login to a member who was logged out elsewhere, and then seats them', async () => {
    const { table, host } = await seatPeople(server, { people: 1 });
    const member = await server.member();
    await (await server.logIn(member.credentials)).delete('/v1/me/devices');
    const page = await onPhone(`/t/${table.code}`, { as: member, refusals: [401] });
    await seeHeading(page, 'Log in');
    await screenshot(page, 'link-after-logout');
    assert.equal(await keptLogin(page), null);
    await logIn(page, member.credentials);
    await button(page, 'Leave the table').waitFor();
    const seated = (await host.view(table)).seats.flatMap(({ user }) => user?.id ?? []);
    assert.deepEqual(seated, [host.id, member.id]);
  });

  it('offers it on a later visit too, and lets somebody else go on as a guest', async () => {
    const { table } = await seatPeople(server, { people: 1 });
    const page = await onPhone('/you', { refusals: [401] });
    await logIn(page, (await server.member()).credentials);
    await link(page, 'Account').tap();
    await button(page, 'Log out').tap();
    await seeHeading(page, 'Log in');
    await page.goto(`${server.url}/t/${table.code}`);
    await button(page, 'Continue as a guest').tap();
    await button(page, 'Leave the table').waitFor();
    assert.equal(tableOf(page).id, table.id);
  });

  it('leads a finished game’s players to its result, and tells a stranger nothing', async () => {
    const { table, host } = await finishGame(server, { people: 2 });
    const page = await onPhone(`/t/${table.code}`, { as: host });
    await page.locator(GAME_OVER).waitFor();
    const { score } = await host.view(table);
    assert.deepEqual(await page.locator('.final-points').allInnerTexts(), score.map(String));

    const stranger = await onPhone(`/t/${table.code}`, { refusals: [404] });
    await seeText(stranger, 'Its game may be over');
    assert.ok(!(await stranger.content()).includes(table.id));
  });

  it('leads anybody to the result and the replay of a finished public game', async () => {
    const { table } = await finishGame(server, { people: 2, visibility: 'public' });
    const page = await onPhone(`/t/${table.code}`);
    await page.locator(GAME_OVER).waitFor();
    assert.equal(await button(page, 'Rematch').count(), 0);
    await link(page, 'Review').tap();
    await page.getByRole('slider').waitFor();
  });
});
