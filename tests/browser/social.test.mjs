import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  askFriend,
  befriend,
  chatWith,
  GENERAL,
  history,
  invite,
  listed,
  say,
  texts,
} from '../api/support/social.mjs';
import { times, until } from '../api/support/wait.mjs';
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

const MARKUP = '<img src=x onerror=alert(1)><script>alert(2)</script><b>&lt;</b> "\'';

const lines = (page) => panel(page, 'Messages').locator('p');

async function type(page, text) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.keyboard.press('Enter');
}

describe('friends and chat, in the browser', () => {
  const { server, visit } = usePages();

  it('finds a friend, follows their presence, and invites and is invited', async () => {
    const [me, marcel, rosa] = [
      await server.guest(),
      await server.member('Marcel·lí'),
      await server.member('Rosa'),
    ];
    const page = await visit('/you/friends', { as: me, size: PHONE });
    await page.getByRole('searchbox').fill('marcell');
    await button(page, 'Add Marcel·lí as a friend').click();
    await seeText(panel(page, 'Waiting for an answer'), 'Marcel·lí');
    await askFriend(marcel, me);
    const friends = panel(page, 'Your friends');
    await seeText(friends, 'Offline');
    await marcel.connect();
    await seeText(friends, 'Online');

    await askFriend(rosa, me);
    const table = await marcel.post('/v1/tables');
    await invite(marcel, table, me);
    await page.getByRole('img', { name: '2 waiting' }).waitFor();
    await seeText(page, 'Marcel·lí invites you to a table.');
    const invitations = panel(page, 'Invitations to play');
    assert.match(
      await link(invitations, 'Join').getAttribute('href'),
      new RegExp(`/${table.code}$`),
    );
    await assertAccessible(page);
    await screenshot(page, 'friends');
    await button(invitations, 'Decline Marcel·lí').click();
    await button(page, 'Accept').click();
    await seeText(friends, 'Rosa');
    await seeGone(page.getByRole('img', { name: /waiting/ }));

    await button(page, 'Invite Rosa to a new table').click();
    const invitation = await until(async () => (await listed(rosa, '/v1/invitations'))[0]);
    assert.deepEqual([invitation.sender.id, invitation.table.visibility], [me.id, 'private']);
  });

  it('fetches the pictures of a long list only as they come near the screen', async () => {
    const me = await server.guest();
    for (let batch = 0; batch < 6; batch++)
      await times(10, async () => befriend(await server.guest(), me));
    const page = await visit('/you/friends', { as: me, size: PHONE });
    const pictures = panel(page, 'Your friends').locator('img');
    const loaded = () => pictures.evaluateAll((all) => all.map((one) => one.naturalWidth > 0));
    await until(async () => (await loaded()).slice(0, 10).filter(Boolean).length === 10);
    await page.waitForLoadState('networkidle');
    assert.deepEqual((await loaded()).slice(40), Array(20).fill(false));

    await panel(page, 'Your friends').getByRole('listitem').last().scrollIntoViewIfNeeded();
    await until(async () => (await loaded()).at(-1));
  });

  it('shows markup in names and messages as text, and reports and blocks', async () => {
    const [me, rude, admin] = [await server.guest(), await server.guest(), await server.staff()];
    // The API refuses such a name, so it is put in behind its back.
    const name = '<i>Pep</i>&amp;';
    await server.database.query(`UPDATE users SET username = '${name}' WHERE id = '${rude.id}'`);
    await say(admin, GENERAL, 'Bona tarda! Qui fa una partida?');
    const page = await visit('/you/chat/general', { as: me });
    await seeText(page, 'Bona tarda!');
    const message = await say(rude, GENERAL, MARKUP);
    await seeText(page, MARKUP);
    await type(page, `${MARKUP} too`);
    await seeText(lines(page), `${MARKUP} too`);
    assert.deepEqual(await lines(page).allInnerTexts(), [
      'Bona tarda! Qui fa una partida?',
      MARKUP,
      `${MARKUP} too`,
    ]);
    await assertAccessible(page);
    await screenshot(page, 'general-chat');

    await button(page, `Report this message from ${name}`).click();
    await dialog(page).getByLabel('Reason').selectOption('Spam');
    assert.equal(await page.locator('#app :is(b, i, script, img[src=x])').count(), 0);
    await submit(page, { 'Comment (optional)': 'Again' }, 'Send the report');
    await seeText(page, 'A moderator will look at it.');
    const [report] = await listed(admin, '/v1/admin/reports');
    assert.deepEqual(
      [report.message, report.reason, report.comment],
      [message.id, 'spam', 'Again'],
    );

    await button(page, name).click();
    await button(dialog(page), 'Block').waitFor();
    await screenshot(page, 'player');
    await button(dialog(page), 'Block').click();
    await button(page.getByRole('dialog', { name: `Block ${name}?` }), 'Block').click();
    await button(page, 'Unblock').waitFor();
    await page.keyboard.press('Escape');
    await seeGone(page.getByText(MARKUP, { exact: true }));
    await link(page, 'Account').click();
    await button(panel(page, 'Blocked players'), 'Unblock').click();
    await seeText(page, 'You have blocked nobody.');
  });

  it('pages through a conversation, marks it read, and keeps what could not be sent', async () => {
    const [me, friend, admin] = [
      await server.guest(),
      await server.member('Montse'),
      await server.staff(),
    ];
    await befriend(me, friend);
    for (let count = 1; count <= 55; count++) await say(friend, chatWith(me), `Mà ${count}`);
    const page = await visit('/you/chat', { as: me, size: PHONE });
    await seeText(page, '55 unread');
    await screenshot(page, 'chats');
    await page.getByRole('link', { name: /Montse/ }).click();
    await seeHeading(page, 'Montse');
    await seeGone(page.getByRole('img', { name: /waiting/ }));
    await type(page, 'Ja vinc');
    await seeText(lines(page), 'Ja vinc');
    await screenshot(page, 'conversation');
    await button(page, 'Earlier messages').click();
    await page.getByText('Mà 1', { exact: true }).waitFor();
    const stored = await history(friend, chatWith(me));
    assert.deepEqual(await lines(page).allInnerTexts(), texts(stored).reverse());

    await admin.delete(`/v1/admin/messages/${stored[1].id}`);
    await seeGone(page.getByText('Mà 55'));
    await admin.post(`/v1/admin/users/${me.id}/sanctions`, { kind: 'mute', reason: 'Too loud' });
    expectRefusal(page, 403);
    await type(page, 'Encara hi ets?');
    await seeText(page.getByRole('alert'), 'A moderator has muted you. «Too loud»');
    assert.equal(await page.getByRole('textbox').inputValue(), 'Encara hi ets?');
  });
});
