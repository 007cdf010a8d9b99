// Back closes a dialog, and otherwise goes where it would if there had been none.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, dialog, link, seeGone, seeHeading } from './support/forms.mjs';
import { PHONE, usePages } from './support/pages.mjs';
import { visitSoloGame } from './support/table.mjs';

const goBack = (page) => page.evaluate(() => history.back());

describe('Back', () => {
  const pages = usePages();
  const { server, visit } = pages;

  async function lobbyAfterLessons() {
    const page = await visit('/learn', { size: PHONE });
    await link(page, 'Play').click();
    await button(page, 'New table').click();
    await dialog(page).waitFor();
    return page;
  }

  it('closes a dialog and stays, and then leaves the page', async () => {
    const page = await lobbyAfterLessons();
    await goBack(page);
    await seeGone(page.getByRole('dialog'));
    assert.equal(page.url(), `${server.url}/`);
    await goBack(page);
    await page.waitForURL('**/learn');
  });

  it('takes one press to leave after dialogs that were closed otherwise, or reloaded', async () => {
    for (const close of [(one) => button(one, 'Close').click(), (one) => one.reload()]) {
      const page = await lobbyAfterLessons();
      await close(page);
      await button(page, 'New table').click();
      await close(page);
      await button(page, 'New table').waitFor();
      await goBack(page);
      await page.waitForURL('**/learn');
    }
  });

  it('closes a confirmation as a no, and then the menu under it', async () => {
    const { page, client, table } = await visitSoloGame(pages);
    await button(page, 'This table').click();
    await button(page, 'Leave the table').click();
    await seeHeading(page, 'Leave the table');
    await goBack(page);
    await seeGone(button(page, 'Cancel'));
    await seeHeading(page, 'This table');
    await goBack(page);
    await seeGone(page.getByRole('dialog'));
    assert.equal(page.url(), `${server.url}/t/${table.id}`);
    assert.equal((await client.view(table)).you, 0);
  });

  it('and a reload find the public tables unfolded as far as they were', async () => {
    for (const host of await server.guests(11))
      await host.post('/v1/tables', { visibility: 'public' });
    const page = await visit('/?tables=nonsense', { as: await server.guest(), size: PHONE });
    const eleventh = link(page, 'Watch').nth(10);
    await button(page, 'Show more').click();
    await eleventh.waitFor();
    await page.reload();
    await eleventh.click();
    await seeHeading(page, 'A public table');
    await goBack(page);
    await eleventh.waitFor();
  });

  it('leaves no confirmation over a page further back', async () => {
    const { page } = await visitSoloGame(pages);
    await button(page, 'This table').click();
    await link(dialog(page), 'To the lobby').click();
    await button(page, 'Leave the table').click();
    await button(page, 'Cancel').waitFor();
    await page.evaluate(() => history.go(-2));
    await button(page, 'This table').waitFor();
    await seeGone(page.getByRole('dialog'));
  });
});
