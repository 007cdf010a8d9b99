import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { playOut, progressOf, startQuickGame, untilFolded } from '../api/support/history.mjs';
import { quadrants, upload } from '../api/support/images.mjs';
import { startGame } from '../api/support/play.mjs';
import { chatWith, GENERAL, history, listed, say, texts } from '../api/support/social.mjs';
import {
  audited,
  noticesOf,
  reportCheating,
  reportMessage,
  sanction,
} from '../api/support/staff.mjs';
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
import { assertAccessible, expectRefusal, PHONE, screenshot, usePages } from './support/pages.mjs';

const MARKUP = '<img src=x onerror=alert(1)>';

async function inspect(page, name) {
  await seeGone(page.locator('.spinner').first());
  await assertAccessible(page);
  await screenshot(page, `staff-${name}`, { fullPage: true });
}

const choose = (scope, name) => scope.getByRole('radio', { name, exact: true }).check();

describe('the staff’s pages, on a phone', () => {
  const { server, visit } = usePages();
  const onPhone = (as, path, options) =>
    visit(path, { as, size: PHONE, hasTouch: true, ...options });
  let admin, moderator;
  before(
    async () => ([admin, moderator] = [await server.staff(), await server.staff('moderator')]),
  );

  it('let a moderator clear a report of cheating, with no id typed by anybody', async () => {
    const people = [];
    for (const name of ['Mercè', 'Oriol', 'Laia', 'Quim']) people.push(await server.member(name));
    const [merce, oriol, laia] = people;
    const players = await startQuickGame(people);
    const { table } = players[0];
    await playOut(players);
    await untilFolded(server.database);
    await sanction(moderator, oriol, { kind: 'warning', reason: 'Senyes a la parella' });
    const page = await onPhone(moderator, '/staff');
    await seeText(page, 'No report is waiting.');
    await link(page, 'Learn').click();

    const reporter = await onPhone(merce, '/you/friends');
    await reporter.getByRole('searchbox').fill('oriol');
    await link(reporter, 'Oriol').click();
    await button(reporter, 'Report').click();
    await dialog(reporter).getByLabel('Reason').selectOption('Cheating');
    await seeText(reporter, 'Moderators will be able to read its record.');
    await inspect(reporter, 'report-dialog');
    await submit(reporter, { 'Comment (optional)': 'He knew every card' }, 'Send the report');
    await seeText(page, 'A new report about Oriol.');
    await reportCheating(laia, oriol, table, MARKUP);

    await page.getByRole('link', { name: 'Staff 1 waiting' }).click();
    const row = page.getByRole('link', { name: /Oriol · Cheating.*2 reports/ });
    await row.waitFor();
    await inspect(page, 'queue');
    await row.click();
    await seeText(panel(page, '2 reports'), MARKUP);
    await seeText(panel(page, 'Past sanctions'), 'Senyes a la parella');
    await link(page, 'Open the game’s record').click();
    await page.getByRole('group', { name: 'Oriol' }).getByRole('img').nth(11).waitFor();
    await inspect(page, 'record');
    await link(page, 'Back').click();
    await choose(page, 'Ban');
    await page.getByLabel('For how long').selectOption('A week');
    await page.getByLabel('Void the game’s ratings').check();
    await inspect(page, 'report');
    const cheat = await onPhone(oriol, '/learn', { refusals: [401, 403] });
    await seeText(cheat, 'Senyes a la parella');
    await button(page, 'Close the 2 reports').click();
    await seeText(page, 'No report is waiting.');

    await seeText(cheat, '«Cheating»');
    await seeText(reporter, 'Your report about Oriol has been dealt with.');
    await inspect(reporter, 'outcome');
    await button(reporter, 'OK').click();
    await seeGone(reporter.getByText('has been dealt with'));
    const [{ report, until, created_at }] = await listed(admin, '/v1/admin/sanctions?kind=ban');
    assert.equal(Date.parse(until) - Date.parse(created_at), 7 * 86_400_000);
    assert.equal((await admin.get(`/v1/admin/reports/${report}`)).game.id, table.id);
    assert.equal((await progressOf(merce)).standing, null);
    assert.equal((await audited(admin, 'adminGetReportedGame'))[0].actor.id, moderator.id);

    const log = await onPhone(admin, '/staff/audit');
    await seeText(log, 'Game’s record opened Oriol');
    await inspect(log, 'audit');
  });

  it('remove a message, mute and close with one press, and keep the report if that fails', async () => {
    const [rude, hurt] = await server.guests(2);
    await say(hurt, chatWith(rude), 'Bona partida');
    const report = await reportMessage(hurt, await say(rude, chatWith(hurt), MARKUP));
    const page = await onPhone(moderator, `/staff/reports/${report.id}`, { locale: 'ca' });
    await seeText(page.getByRole('list', { name: 'Els missatges del voltant' }), 'Bona partida');
    await choose(page, 'Silencia');
    await inspect(page, 'message');
    expectRefusal(page, 400);
    await submit(page, { Motiu: ' ' }, 'Tanca la denúncia');
    await page.getByRole('alert').waitFor();
    await submit(page, { Motiu: 'Insults' }, 'Tanca la denúncia');
    await seeText(page, 'No hi ha cap denúncia pendent.');
    assert.deepEqual(texts(await history(hurt, chatWith(rude))), ['Bona partida']);
    assert.equal((await noticesOf(rude)).mute.reason, 'Insults');
    await choose(page, 'Acceptades');
    await page.reload();
    await seeText(page, MARKUP);
  });

  it('show the picture that was reported, though it has been taken down', async () => {
    const [rude, hurt] = await server.guests(2);
    await upload(rude, await quadrants(64, 64).png().toBuffer());
    const { id } = await hurt.post('/v1/reports', {
      kind: 'avatar',
      user: rude.id,
      reason: 'inappropriate',
    });
    await rude.delete('/v1/me/avatar');
    const page = await onPhone(moderator, `/staff/reports/${id}`);
    const picture = page.getByRole('img', { name: 'The picture that was reported' });
    const opacity = await picture.evaluate(
      (one) => one.getContext('2d').getImageData(9, 9, 1, 1).data[3],
    );
    assert.equal(opacity, 255);
    await choose(page, 'Dismiss');
    await button(page, 'Close the report').click();
    await seeText(page, 'The report is closed.');
    assert.equal((await noticesOf(hurt)).closed_reports[0].status, 'dismissed');
  });

  it('find a user by a name with no accents, act on them, and end their table', async () => {
    const { table, host } = await startGame(server, { visibility: 'private' });
    await host.patch('/v1/me', { username: 'Núria' });
    await say(host, GENERAL, 'Compreu-me loteria');
    const player = await onPhone(host, `/t/${table.id}`);
    const page = await onPhone(moderator, '/staff');
    await link(page, 'Users').click();
    await page.getByRole('searchbox').fill('nuria');
    await page.waitForURL(/name=nuria/);
    await page.getByRole('link', { name: /Núria/ }).click();
    await seeText(panel(page, 'Tables'), /Turn: .* · (now|.* ago)/);

    await button(page, 'Mute').click();
    await submit(dialog(page), { Reason: 'Publicitat' }, 'Mute');
    await seeText(player, /You are muted.*«Publicitat» Until \d/);
    await inspect(player, 'muted-in-game');
    await inspect(page, 'user');
    await button(page, 'Lift').click();
    await button(dialog(page), 'Lift').click();
    await seeGone(player.getByText('You are muted'));
    await button(panel(page, 'Public messages'), 'Remove').click();
    await button(dialog(page), 'Remove').click();
    await seeText(page, 'No messages.');

    await button(page, 'End').click();
    await submit(dialog(page), { Reason: 'Encallada' }, 'End the table');
    await seeText(player, 'A moderator has ended this table: «Encallada»');
    await seeText(page, 'No table is open.');
    await page.goBack();
    assert.equal(await page.getByRole('searchbox').inputValue(), 'nuria');
    await link(page, 'Games').click();
    await seeText(page, 'Ended by staff');
    await inspect(page, 'games');
  });

  it('show a mute on any page after a reload, until it runs out', async () => {
    const guest = await server.guest();
    const { id } = await sanction(moderator, guest, { kind: 'mute', reason: MARKUP });
    const page = await onPhone(guest, '/daily');
    await seeText(page, `«${MARKUP}» It has no end date.`);
    await server.database.query(`UPDATE sanctions SET ends_at = now() + '5 s' WHERE id = '${id}'`);
    await page.goto(`${server.url}/learn`);
    await seeText(page, `«${MARKUP}» Until`);
    await seeGone(page.getByText('You are muted'));
  });

  it('edit the filter, announce, and stop new games', async () => {
    const connected = await onPhone(await server.guest(), '/');
    const page = await onPhone(admin, '/staff/words', { locale: 'es', refusals: [400] });
    await submit(page, { Palabra: 'dos paraules' }, 'Añadir');
    await seeText(page, 'Debe ser una sola palabra');
    await submit(page, { Palabra: 'ruc' }, 'Añadir');
    await button(page, 'Eliminar').click();
    await seeText(page, 'El filtro está vacío.');

    await link(page, 'Servidor').click();
    await submit(page, { Texto: 'Tanquem a les 23:00' }, 'Publicar');
    await button(page, 'Detener las partidas nuevas').click();
    await button(dialog(page), 'Detener las partidas nuevas').click();
    await button(page, 'Permitir partidas nuevas').waitFor();
    await inspect(page, 'server');
    const later = await onPhone(undefined, '/learn');
    for (const reader of [connected, later]) {
      await seeText(reader, 'Tanquem a les 23:00');
      await seeText(reader, 'No new game can begin for now.');
    }
    await inspect(connected, 'announcement');
    await button(later, 'OK').click();
    await later.reload();
    await seeText(later, 'No new game can begin for now.');
    assert.equal(await later.getByText('Tanquem').count(), 0);

    await button(page, 'Permitir partidas nuevas').click();
    await button(page, 'Retirarlo').click();
    await seeGone(connected.locator('.shell-note').first());
  });

  it('are not fetched by a player', async () => {
    const scriptsOf = async (page) => {
      const urls = await page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => name),
      );
      const scripts = urls.filter((url) => url.endsWith('.js'));
      return (await Promise.all(scripts.map(async (url) => (await fetch(url)).text()))).join();
    };
    const [player, staff] = [
      await onPhone(await server.member(), '/staff'),
      await onPhone(moderator, '/staff'),
    ];
    await seeHeading(player, 'There is no such page');
    await seeHeading(staff, 'Reports');
    assert.equal(await player.getByRole('link', { name: 'Staff' }).count(), 0);
    assert.ok(!(await scriptsOf(player)).includes('/v1/admin/'));
    assert.ok((await scriptsOf(staff)).includes('/v1/admin/'));
  });
});
