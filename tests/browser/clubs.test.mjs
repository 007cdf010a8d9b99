import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { at, clubWith, inviteTo, join, organisersOf, peopleOf } from '../api/support/clubs.mjs';
import { playToTheCount, remove, startClubGame, statusOf } from '../api/support/clubs.mjs';
import { quadrants } from '../api/support/images.mjs';
import { history, listed, say } from '../api/support/social.mjs';
import { until } from '../api/support/wait.mjs';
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

const MARKUP = '<img src=x onerror=alert(1)><b>&lt;</b>';

const menu = (page) => page.getByRole('navigation', { name: 'The club’s pages' });
const openSection = (page, name) => menu(page).getByRole('link', { name }).click();

async function choosePicture(page) {
  const buffer = await quadrants().png().toBuffer();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'escut.png', mimeType: 'image/png', buffer });
}

async function check(page, name) {
  await assertAccessible(page);
  await screenshot(page, `clubs-${name}`, { fullPage: true });
}

describe('clubs, in the browser', () => {
  const { server, visit } = usePages();
  const onPhone = (path, as, options) => visit(path, { as, size: PHONE, ...options });

  it('founds one from the header, gives it a picture, changes it, and closes it', async () => {
    const founder = await server.member();
    const page = await onPhone('/', founder, { refusals: [404] });
    await link(page, 'Clubs').click();
    await link(page, 'Found a club').click();
    await page.getByRole('radio', { name: 'Obligada' }).check();
    await page.getByText('More rules').click();
    await page.getByLabel('Hands, with no target').fill('4');
    await choosePicture(page);
    await check(page, 'founding');
    await submit(
      page,
      { Name: 'Penya del Casino', Description: `Dijous\n${MARKUP}` },
      'Found the club',
    );
    await seeHeading(page, 'Penya del Casino');
    await seeText(panel(page, 'About the club'), MARKUP);
    const [club] = await listed(founder, '/v1/me/clubs');
    assert.deepEqual(
      [club.joining, club.rules.variant, club.rules.fixed_hands],
      ['request', 'obligada', 4],
    );

    await openSection(page, 'Settings');
    await button(page, 'Remove it').click();
    await seeGone(button(page, 'Remove it'));
    await choosePicture(page);
    await button(page, 'Remove it').waitFor();
    await page.getByLabel('Seconds a turn').fill('45');
    await founder.patch(at(club), { name: 'Penya de l’Ateneu' });
    await button(page, 'Save').click();
    await seeText(page, 'Saved.');
    const saved = await founder.get(at(club));
    assert.deepEqual(
      [saved.name, saved.has_picture, saved.rules],
      ['Penya de l’Ateneu', true, { ...club.rules, turn_seconds: 45 }],
    );
    await check(page, 'settings');

    await button(page, 'Close the club').click();
    await button(dialog(page), 'Close the club').click();
    await seeText(page, 'You do not belong to a club yet.');
  });

  it('is found by a visitor, who asks to join and sees the answer come', async () => {
    const { club, organiser } = await clubWith(server, [], {
      name: 'Amics de l’Òpera',
      description: 'Juguem cada dijous a les vuit, al cafè del Liceu.',
      joining: 'request',
    });
    const page = await onPhone('/clubs', undefined, { refusals: [403] });
    await page.getByRole('searchbox').fill('opera');
    await page.getByRole('link', { name: club.name }).click();
    await seeText(page, 'An organiser must accept you.');
    await check(page, 'stranger');
    await button(page, 'Ask to join').click();
    await seeText(page, 'You have asked to join.');

    const desk = await onPhone('/clubs', organiser);
    await desk.getByRole('img', { name: '1 waiting' }).waitFor();
    await seeText(panel(desk, 'Your clubs'), '1 request');
    await check(desk, 'directory');
    await panel(desk, 'Your clubs').getByRole('link').click();
    await openSection(desk, 'Members');
    const accept = panel(desk, 'Asking to join').getByRole('button', { name: /^Accept / });
    await accept.waitFor();
    await check(desk, 'members');
    await accept.click();
    await seeHeading(page, 'The club’s tables');
    await seeGone(desk.getByRole('img', { name: '1 waiting' }));

    await button(page, 'Leave the club').click();
    await button(dialog(page), 'Leave the club').click();
    await seeText(page, 'You do not belong to a club yet.');
    assert.deepEqual(await peopleOf(organiser, club), [organiser.id]);
  });

  it('lets an organiser invite, promote and bar', async () => {
    const [rosa, pest] = [await server.member('Rosa'), await server.member('Pesat')];
    const { club, organiser } = await clubWith(server, [pest]);
    const page = await onPhone(`/clubs/${club.id}/members`, organiser);
    await page.getByLabel('A player’s name').fill('rosa');
    await button(page, 'Invite Rosa').click();
    await seeText(page, 'You have invited Rosa.');

    const hers = await onPhone(`/clubs/${club.id}/chat`, rosa);
    await button(hers, 'Accept').click();
    await seeText(hers, 'Nobody has said anything yet.');
    await button(page, 'Decide about Rosa').click();
    await button(dialog(page), 'Make an organiser').click();
    await link(menu(hers), 'Settings').waitFor();
    assert.deepEqual(await organisersOf(server, club), [organiser.id, rosa.id]);

    await button(page, 'Decide about Pesat').click();
    await check(page, 'decisions');
    await button(dialog(page), 'Bar from the club').click();
    await seeHeading(page, '2 members');
    assert.equal(await statusOf(pest, club), 'barred');
    await page.getByRole('radio', { name: 'Barred' }).check();
    await button(page, 'Decide about Pesat').click();
    await button(dialog(page), 'Lift the bar').click();
    await seeText(page, 'Nobody.');
  });

  it('has a chat, from which an organiser removes a message', async () => {
    const member = await server.member('Biel');
    const { club, organiser } = await clubWith(server, [member]);
    await say(member, at(club), MARKUP);
    const page = await onPhone(`/clubs/${club.id}`, organiser);
    await link(menu(page), 'Chat 1').click();
    await seeText(panel(page, 'Messages'), MARKUP);
    await page.getByRole('textbox', { name: 'Message' }).fill('Dijous a les vuit');
    await page.keyboard.press('Enter');
    await seeText(panel(page, 'Messages'), 'Dijous a les vuit');
    await check(page, 'chat');
    await button(page, 'Remove this message from Biel').click();
    await button(dialog(page), 'Remove').click();
    await seeGone(panel(page, 'Messages').getByText(MARKUP));
    assert.equal((await history(member, at(club))).length, 1);
  });

  it('opens a table, at which another member sits, and hides it from one who is removed', async () => {
    const member = await server.member();
    const { club, organiser } = await clubWith(server, [member]);
    const host = await onPhone(`/clubs/${club.id}`, organiser);
    await button(host, 'Open a table').click();
    await seeHeading(host, 'A club’s table');
    const page = await onPhone(`/clubs/${club.id}`, member, { refusals: [403] });
    await seeText(page, '3 free seats');
    await check(page, 'home');
    await button(page, 'Sit down').click();
    await seeText(host, member.login.user.username);
    await screenshot(host, 'clubs-table');

    await page.goto(`${server.url}/clubs/${club.id}`);
    await link(page, 'Return').waitFor();
    await remove(organiser, club, member);
    await button(page, 'Join the club').waitFor();
    assert.equal(await panel(page, 'The club’s tables').count(), 0);
  });

  it('lists its own championships, and shows those that are not listed only to members', async () => {
    const { club, organiser } = await clubWith(server, []);
    const hold = (name, fields) =>
      organiser.post('/v1/tournaments', { name, format: 'swiss', venue: 'cafe', ...fields });
    const open = await hold('Festa major', { club: club.id, listed: true });
    await hold('Lliga social', { club: club.id });
    await hold('Un de particular', { listed: true });
    const page = await onPhone(`/clubs/${club.id}`, await server.guest());
    const links = panel(page, 'Championships').getByRole('link');
    assert.equal(await links.getAttribute('href'), `/championships/${open.id}`);
    await button(page, 'Join the club').click();
    await seeText(page, 'Lliga social');
    assert.deepEqual(await links.locator('bdi').allInnerTexts(), ['Lliga social', 'Festa major']);
    await check(page, 'championships');
  });

  it('ranks members and pairs, and keeps a season when the next begins', async () => {
    const { club, organiser, members } = await clubWith(server, await server.guests(3));
    await playToTheCount(server, await startClubGame(club, [organiser, ...members]));
    const page = await onPhone(`/clubs/${club.id}/ranking`, organiser);
    const rows = page.locator('.club-rank');
    await until(async () => (await rows.count()) === 4);
    await page.getByRole('radio', { name: 'Pairs' }).check();
    await until(async () => (await rows.count()) === 2);
    await seeText(page.locator('.club-rank-mine'), members[1].login.user.username);
    await check(page, 'ranking');

    await button(page, 'Begin a new season').click();
    await button(dialog(page), 'Begin a new season').click();
    await seeText(page, 'No game has counted in this season.');
    await page.getByLabel('Season', { exact: true }).selectOption('1');
    await until(async () => (await rows.count()) === 2);
  });

  it('is reported, and a moderator replaces its name', async () => {
    const { club } = await clubWith(server, [], { name: 'Un nom lleig', description: 'I groller' });
    const page = await onPhone(`/clubs/${club.id}`, await server.guest());
    await button(page, 'Report').click();
    await button(dialog(page), 'Send the report').click();
    await seeText(page, 'A moderator will look at it.');

    const desk = await onPhone('/staff/reports', await server.staff('moderator'));
    await desk.getByRole('link', { name: club.name }).click();
    await seeText(panel(desk, 'A club’s name or description'), 'I groller');
    await desk.getByRole('radio', { name: 'Uphold, with no sanction' }).check();
    await desk.getByRole('checkbox', { name: 'Replace the club’s name' }).check();
    await check(desk, 'report');
    await button(desk, 'Close the report').click();
    await seeText(desk, 'No report is waiting.');
    const { name, description } = await server.anonymous.get(at(club));
    assert.deepEqual([name.slice(0, 5), description], ['Club ', 'I groller']);
  });

  for (const [locale, heading] of [
    ['ca', 'Demanen d’entrar'],
    ['es', 'Piden entrar'],
  ]) {
    it(`fits a phone in ${locale}, with the longest name`, async () => {
      const { club, organiser } = await clubWith(server, [], {
        name: locale.repeat(30),
        joining: 'request',
      });
      await join(await server.guest(), club);
      await inviteTo(organiser, club, await server.guest());
      const page = await onPhone(`/clubs/${club.id}/members`, organiser, { locale });
      await seeHeading(page, heading);
      await check(page, `members-${locale}`);
    });
  }

  it('leaves room for every link in the header, at the narrowest that shows them there', async () => {
    const moderator = await server.staff('moderator');
    const page = await visit('/clubs', {
      as: moderator,
      locale: 'es',
      size: { width: 705, height: 600 },
    });
    await seeHeading(page, 'Tus clubes');
    await check(page, 'header');
  });
});
