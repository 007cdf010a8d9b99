import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { refused } from '../api/support/client.mjs';
import { quadrants } from '../api/support/images.mjs';
import { MailServer } from '../api/support/mail.mjs';
import { until } from '../api/support/wait.mjs';
import { whileAway } from './support/absence.mjs';
import {
  button,
  dialog,
  downloaded,
  keptLogin,
  link,
  logIn,
  panel,
  saveCode,
  seeGone,
  seeHeading,
  seeText,
  submit,
} from './support/forms.mjs';
import { assertAccessible, expectRefusal, PHONE, screenshot, usePages } from './support/pages.mjs';
import { assertAvatarUpright, assertPreviewUpright, sidewaysPhoto } from './support/photo.mjs';

const PASSWORD = 'manilla i as de copes';
const LINKED_SITE = 'https://club.example';

const hasPicture = async (client) => Boolean((await client.get('/v1/me/export')).avatar);

const smtp = new MailServer({ disabledCommands: ['STARTTLS'] });
const smtpUrl = `smtp://${await smtp.listen()}`;

describe('an account, in the browser', () => {
  const { server, visit } = usePages({
    SMTP_URL: smtpUrl,
    SMTP_TLS: 'off',
    MAIL_FROM: 'club@example.org',
    MAIL_LINK_URL: `${LINKED_SITE}/`,
  });
  after(() => smtp.close());

  /** The link in the next mail, as a path of the server under test. */
  const mailedLink = async (address) =>
    (await smtp.next(address)).text.match(`${LINKED_SITE}(\\S+)`)[1];

  it('grows from a guest, confirms its address, and comes back by a mailed link', async () => {
    const [email, typed] = ["d'ors@example.org", 'd’ors@example.org'];
    const page = await visit('/you', { size: PHONE });
    await seeHeading(page, 'Log in');
    await assertAccessible(page);
    await screenshot(page, 'log-in');
    await button(page, 'Continue as a guest').click();
    await seeHeading(page, 'You are playing as a guest');
    await screenshot(page, 'guest');
    const guest = (await keptLogin(page)).user;

    await link(page, 'Create an account').click();
    expectRefusal(page, 403);
    const fields = { Name: ' Núria ', Password: PASSWORD, 'E-mail (optional)': typed };
    await submit(page, { ...fields, Age: '9' }, 'Create the account');
    await seeText(page.getByRole('alert'), 'under the minimum age');
    await assertAccessible(page);
    await screenshot(page, 'register');
    await submit(page, { Age: '34' }, 'Create the account');
    await saveCode(page);
    await seeHeading(page, 'Confirm your e-mail');
    await page.goto(server.url + (await mailedLink(email)));
    await button(page, 'Confirm').click();
    await seeText(panel(page, 'Getting in'), email);
    const { user } = await keptLogin(page);
    assert.deepEqual(
      [user.id, user.username, user.guest, user.email],
      [guest.id, 'Núria', false, email],
    );

    await button(page, 'Log out').click();
    await link(page, 'I have forgotten my password').click();
    await submit(page, { 'E-mail': typed }, 'Send me a code');
    await page.goto(server.url + (await mailedLink(email)));
    await seeGone(button(page, 'Send me a code'));
    await page.waitForURL('**/you/reset-password');
    await submit(page, { 'New password': 'una altra de nova' }, 'Save the password');
    await saveCode(page);
    await seeHeading(page, 'Núria');
    assert.equal(
      (await server.logIn({ username: email, password: 'una altra de nova' })).id,
      user.id,
    );
  });

  it('takes a mailed link in a browser whose login has ended', async () => {
    const member = await server.member();
    await member.post('/v1/auth/logout');
    const mailed = `/you/reset-password#reset_password=${member.login.recovery_code}`;
    const page = await visit(mailed, { as: member, refusals: [401] });
    await seeText(page, 'You have been logged out.');
    await page.waitForURL('**/you/reset-password');
    await submit(page, { 'New password': PASSWORD }, 'Save the password');
    await saveCode(page);
    await seeHeading(page, member.credentials.username);
  });

  it("takes in the browser's guest at login, and manages its password and devices", async () => {
    const [member, guest] = [await server.member(), await server.guest()];
    const { username, password } = member.credentials;
    const page = await visit('/you/login', { as: guest });
    expectRefusal(page, 401);
    await submit(page, { 'Name or e-mail': username, Password: 'not that one' }, 'Log in');
    await seeText(page.getByRole('alert'), 'The name or the password is wrong.');
    await submit(page, { Password: password }, 'Log in');
    await seeHeading(page, username);
    await refused(member.get(`/v1/users/${guest.id}/profile`), 'user_not_found');

    await link(page, 'Account').click();
    await seeText(page, 'This device');
    await assertAccessible(page);
    await screenshot(page, 'account');
    await button(page, 'Log out the others').click();
    await seeGone(button(page, 'Log out the others'));
    await refused(member.get('/v1/me'), 'session_ended');

    await button(page, 'Change the password').click();
    await submit(
      dialog(page),
      { 'Current password': password, 'New password': PASSWORD },
      'Change the password',
    );
    await seeText(page, 'Your password has changed');
    await saveCode(page);
    const data = await downloaded(page, () => button(page, 'Download my data').click());
    assert.equal(data.account.id, member.id);

    await button(page, 'Delete my account').click();
    await submit(dialog(page), { Password: PASSWORD }, 'Delete it for good');
    await seeHeading(page, 'Log in');
    await refused(server.logIn({ username, password: PASSWORD }), 'invalid_credentials');
  });

  it('changes its picture, and keeps a name and a bio full of markup as text', async () => {
    const markup = '<img src=x onerror=alert(1)><b>&amp;</b>';
    const client = await server.member();
    const page = await visit('/you', { as: client, size: PHONE });
    await button(page, 'Edit the profile').click();
    const upload = (buffer) =>
      page.locator('[type=file]').setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer });
    await upload(Buffer.from(markup));
    await seeText(dialog(page), 'Choose a JPEG, PNG or WebP picture.');
    await upload(await quadrants(300, 300).png().toBuffer());
    await dialog(page).getByRole('img', { name: 'The new picture' }).waitFor();

    expectRefusal(page, 400);
    await submit(page, { Name: '<b>Pep</b>', 'A line about you': markup }, 'Save');
    await seeText(dialog(page), 'That name cannot be used.');
    await assertAccessible(page);
    await screenshot(page, 'edit-profile');
    assert.equal(await hasPicture(client), false);
    await submit(page, { Name: "Pep d'Ors" }, 'Save');
    await seeHeading(page, "Pep d'Ors");
    await seeText(page, markup);
    assert.equal(await page.locator('main b, main img[src=x]').count(), 0);
    await page.locator(`main img[src*="${client.id}/avatar?v="]`).waitFor();
    assert.equal(await hasPicture(client), true);
  });

  it("takes a phone's photo, and shows it upright before and after it is saved", async () => {
    const page = await visit('/you', { as: await server.member(), size: PHONE });
    await button(page, 'Edit the profile').click();
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Choose a picture').click(),
    ]);
    await chooser.setFiles({
      name: 'me.jpg',
      mimeType: 'image/jpeg',
      buffer: await sidewaysPhoto(),
    });
    await dialog(page).getByRole('img', { name: 'The new picture' }).waitFor();
    await assertPreviewUpright(page);
    await button(page, 'Save').click();
    await assertAvatarUpright(page, server);
  });

  it('removes its picture only when that is saved', async () => {
    const client = await server.member();
    await client.put('/v1/me/avatar', await quadrants(300, 300).png().toBuffer());
    const page = await visit('/you', { as: client, size: PHONE });
    for (const [ending, isKept] of [
      ['Close', true],
      ['Save', false],
    ]) {
      await button(page, 'Edit the profile').click();
      await button(page, 'Remove the picture').click();
      await seeText(page, 'The picture is removed when you save.');
      await screenshot(page, 'remove-picture');
      await button(dialog(page), ending).first().click();
      await seeGone(page.getByRole('dialog'));
      assert.equal(await hasPicture(client), isKept);
    }
  });

  it('brings its language to a second device, and follows a change on the first', async () => {
    const member = await server.member();
    await member.patch('/v1/me', { language: 'es' });
    const page = await visit('/you/login', { size: PHONE });
    await logIn(page, member.credentials);
    await seeText(page, `¡Hola, ${member.credentials.username}!`);
    await seeHeading(page, 'Últimas partidas');
    await whileAway(page, () => member.patch('/v1/me', { language: 'en', bio: 'De Reus' }));
    await seeHeading(page, 'Latest games');
    await seeText(page, 'De Reus');
  });

  it('saves only what was changed, so that a stale page undoes nothing', async () => {
    const member = await server.member('Remei');
    const page = await visit('/you', { as: member });
    await page.waitForLoadState('networkidle');
    const saved = async (fields) => {
      await button(page, 'Edit the profile').click();
      await submit(page, fields, 'Save');
      await seeGone(page.getByRole('dialog'));
      const { username, bio } = await member.get('/v1/me');
      return [username, bio];
    };
    await member.patch('/v1/me', { username: 'Mei' });
    assert.deepEqual(await saved({ 'A line about you': 'De Reus' }), ['Mei', 'De Reus']);
    await seeHeading(page, 'Mei');
    await member.patch('/v1/me', { bio: 'De Valls' });
    assert.deepEqual(await saved({ Name: 'Remeieta' }), ['Remeieta', 'De Valls']);
    await member.patch('/v1/me', { username: 'Mei', bio: 'De Vic' });
    assert.deepEqual(await saved({}), ['Mei', 'De Vic']);
    assert.deepEqual(await saved({ 'A line about you': '' }), ['Mei', '']);
  });

  it('waits for an export that comes slowly, for as long as it keeps coming', async () => {
    const member = await server.member();
    const page = await visit('/you/account', { as: member });
    await page.clock.install();
    // The real reply, in pieces that are let through one by one, and that stop at an abort.
    await page.evaluate(() => {
      const { fetch } = window;
      window.fetch = async (url, { signal, ...init }) => {
        const response = await fetch(url, init);
        if (!url.endsWith('/export')) return response;
        const bytes = [...new Uint8Array(await response.arrayBuffer())];
        const size = Math.ceil(bytes.length / 4);
        const start = (stream) => {
          signal.onabort = () => stream.error(signal.reason);
          window.letThrough = () => {
            stream.enqueue(new Uint8Array(bytes.splice(0, size)));
            if (bytes.length === 0) stream.close();
          };
        };
        return new Response(new ReadableStream({ start }));
      };
    });
    const data = await downloaded(page, async () => {
      await button(page, 'Download my data').click();
      await until(() => page.evaluate(() => 'letThrough' in window));
      for (let piece = 0; piece < 4; piece++) {
        await page.clock.fastForward(10_000);
        await page.evaluate(() => window.letThrough());
      }
    });
    assert.equal(data.account.id, member.id);
  });

  it('says that it is deleted when it was the one logged in at the public address', async () => {
    const member = await server.member();
    const { username, password } = member.credentials;
    const page = await visit('/delete-account', { as: member, refusals: [401] });
    await submit(page, { 'Name or e-mail': username, Password: password }, 'Delete my account');
    await button(page, 'Delete it for good').click();
    await seeText(page.getByRole('alert'), 'The account has been deleted.');
    assert.equal(await keptLogin(page), null);
  });

  it('can be exported and deleted at a public address, even when banned', async () => {
    const [member, admin] = [await server.member(), await server.staff()];
    await admin.post(`/v1/admin/users/${member.id}/sanctions`, { kind: 'ban', reason: 'Cheating' });
    const { username, password } = member.credentials;
    const page = await visit('/delete-account', { size: PHONE });
    await page.getByRole('radio', { name: 'Download its data' }).check();
    await assertAccessible(page);
    await screenshot(page, 'delete-account');
    const proof = { 'Name or e-mail': username, Password: password };
    const data = await downloaded(page, () => submit(page, proof, 'Download my data'));
    assert.equal(data.account.id, member.id);
    await page.getByRole('radio', { name: 'Delete it' }).check();
    await button(page, 'Delete my account').click();
    await button(page, 'Delete it for good').click();
    await seeText(page, 'The account has been deleted.');
    await refused(admin.get(`/v1/users/${member.id}/profile`), 'user_not_found');
    assert.equal(await keptLogin(page), null);
  });
});
