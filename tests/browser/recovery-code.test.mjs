// A recovery code is shown once, so the pages must not let it go unread.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  button,
  dialog,
  keptLogin,
  link,
  logIn,
  saveCode,
  seeGone,
  seeHeading,
  seeText,
  shownCode,
  submit,
} from './support/forms.mjs';
import {
  assertAccessible,
  expectComplaint,
  PHONE,
  screenshot,
  usePages,
} from './support/pages.mjs';

const PASSWORD = 'manilla i as de copes';
const NEW_PASSWORD = 'una altra de nova';
const UNREACHABLE = 'The server cannot be reached.';

const register = (page, name) =>
  submit(page, { Name: name, Password: PASSWORD, Age: '70' }, 'Create the account');

/** The server carries out the next request to `path`, but its reply never comes. */
function loseReply(page, path) {
  expectComplaint(page, /ERR_FAILED/);
  const lose = (route) => route.fetch().then(() => route.abort());
  return page.route(`**${path}`, lose, { times: 1 });
}

const blockLogins = (page) => page.route('**/v1/auth/login', (route) => route.abort());

describe('a recovery code, in the browser', () => {
  const { server, visit } = usePages();

  async function assertOpens(code, username) {
    const body = { code, new_password: NEW_PASSWORD };
    const { user } = await server.anonymous.post('/v1/auth/password-reset', body);
    assert.equal(user.username, username);
  }

  it('stays through taps, keys, Back and a reload, until it is said to be saved', async () => {
    const page = await visit('/learn', { size: PHONE });
    await link(page, 'You').click();
    await link(page, 'Create an account').click();
    await register(page, 'Quimet');
    const code = await shownCode(page);
    await assertAccessible(page);
    await screenshot(page, 'recovery-code');

    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    // From the bottom up, as a second tap on the form's button would come: before the tick.
    for (let y = PHONE.height - 5; y > 0; y -= 30) await page.mouse.click(PHONE.width / 2, y);
    assert.equal(await shownCode(page), code);
    await page.goBack();
    await page.goBack();
    await page.waitForURL('**/learn');
    assert.equal(await shownCode(page), code);
    await page.reload();
    assert.equal(await saveCode(page), code);
    assert.ok(!(await page.evaluate(() => JSON.stringify(localStorage))).includes(code));

    await page.goto(`${server.url}/you/reset-password`);
    const fields = { Code: ` ${code.toLowerCase()} `, 'New password': PASSWORD };
    await submit(page, fields, 'Save the password');
    const next = await saveCode(page);
    await page.context().close();
    await assertOpens(next, 'Quimet');
  });

  for (const isGuest of [false, true]) {
    const who = isGuest ? 'a guest' : 'a newcomer';
    const visitForm = async () =>
      visit('/you/register', {
        as: isGuest ? await server.guest() : undefined,
        refusals: [401, 409],
      });

    it(`is given to ${who} whose registration's reply was lost`, async () => {
      const [page, name] = [await visitForm(), `Roser ${+isGuest}a`];
      const guest = (await keptLogin(page))?.user.id;
      await loseReply(page, '/v1/auth/register');
      await register(page, name);
      const code = await saveCode(page);
      await seeHeading(page, name);
      assert.equal((await keptLogin(page)).user.id === guest, isGuest);
      await assertOpens(code, name);
    });

    it(`is given to ${who} who lost the connection, and sends the form again`, async () => {
      const [page, name] = [await visitForm(), `Ramon ${+isGuest}b`];
      await loseReply(page, '/v1/auth/register');
      await blockLogins(page);
      await register(page, name);
      await seeText(page.getByRole('alert'), UNREACHABLE);
      await page.unrouteAll();
      await button(page, 'Create the account').click();
      await assertOpens(await saveCode(page), name);
    });
  }

  it('is offered at the next login, if the page was closed with the reply lost', async () => {
    const page = await visit('/you/register', { size: PHONE, refusals: [401] });
    await loseReply(page, '/v1/auth/register');
    await blockLogins(page);
    await register(page, 'Teresa');
    await seeText(page.getByRole('alert'), UNREACHABLE);
    await page.unrouteAll();
    await page.goto(`${server.url}/you`);
    await logIn(page, { username: 'Teresa', password: PASSWORD });
    await seeHeading(page, 'A recovery code did not arrive');
    await assertAccessible(page);
    await screenshot(page, 'recovery-code-missing');
    await submit(dialog(page), { 'Your password': PASSWORD }, 'Get a new code');
    await assertOpens(await saveCode(page), 'Teresa');
  });

  it('follows a change of password whose reply was lost', async () => {
    const member = await server.member();
    const { username, password } = member.credentials;
    const page = await visit('/you/account', { as: member, refusals: [401] });
    await loseReply(page, '/v1/me/password');
    await button(page, 'Change the password').click();
    const fields = { 'Current password': password, 'New password': PASSWORD };
    await submit(dialog(page), fields, 'Change the password');
    await assertOpens(await saveCode(page), username);
  });

  it('is not replaced for somebody who only types a name that is taken', async () => {
    const member = await server.member();
    const { username, password } = member.credentials;
    const page = await visit('/you/register', { refusals: [409] });
    await submit(page, { Name: username, Password: password, Age: '70' }, 'Create the account');
    await seeText(page.getByRole('alert'), 'That name is taken.');
    await link(page, 'I already have an account').click();
    await logIn(page, member.credentials);
    await seeHeading(page, username);
    await seeGone(page.getByRole('dialog'));
    await page.context().close();
    await assertOpens(member.login.recovery_code, username);
  });
});
