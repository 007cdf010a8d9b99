// What the player has chosen on a page is in its address, so a reload and Back find it again.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, link, seeText } from './support/forms.mjs';
import { PHONE, usePages } from './support/pages.mjs';

const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const seeChosen = (page, name) =>
  page.getByRole('radio', { name, exact: true, checked: true }).waitFor();

/** The cards on the cloth, once there are some. */
async function cardsOn(page) {
  const cards = page.locator('.puzzle-cloth .puzzle-card');
  await cards.first().waitFor();
  return cards.evaluateAll((all) =>
    all.map((card) => card.querySelector('[aria-label]').ariaLabel),
  );
}

/** Runs `check` after a reload, and again after leaving and coming Back. */
async function afterEachReturn(page, check) {
  await page.reload();
  await check();
  await link(page, 'Daily').click();
  await seeText(page, 'Trick 1 of 5');
  await page.goBack();
  await page.locator('.daily').waitFor({ state: 'detached' });
  await check();
}

describe('the place on a page', () => {
  const { server, visit } = usePages();
  const open = async (path) => visit(path, { as: await server.guest(), size: PHONE });

  it('is kept for the filters of games', async () => {
    const page = await open('/you/games?variant=nonsense');
    await page.getByLabel('Result').selectOption('Lost');
    await page.getByLabel('Kind').selectOption('Friendly');
    const asked = page.waitForRequest(/me\/games\?result=lost&rated=false$/);
    await afterEachReturn(page, async () => {
      const values = ['Result', 'Variant', 'Kind'].map((name) =>
        page.getByLabel(name).inputValue(),
      );
      assert.deepEqual(await Promise.all(values), ['lost', 'all', 'friendly']);
    });
    await asked;
  });

  it('is kept for a ranking', async () => {
    const page = await open('/you/rankings');
    await radio(page, 'Streaks').check();
    await radio(page, 'Friends').check();
    await afterEachReturn(page, async () => {
      await seeChosen(page, 'Streaks');
      await seeChosen(page, 'Friends');
    });
  });

  it('is kept for a search', async () => {
    await server.member('Eulàlia');
    const page = await open('/you/friends');
    await page.getByRole('searchbox').pressSequentially('eulal');
    await page.waitForURL(/name=eulal$/);
    await afterEachReturn(page, () => seeText(page, 'Eulàlia'));
    assert.equal(await page.getByRole('searchbox').inputValue(), 'eulal');
  });

  it("is kept for a lesson's variant and exercise", async () => {
    const page = await visit('/learn/legal', { size: PHONE });
    await page.waitForURL(/exercise=legal-lliure/);
    await radio(page, 'Obligada').check();
    await page.waitForURL(/exercise=legal-obligada/);
    const cards = await cardsOn(page);
    await afterEachReturn(page, async () => {
      await seeChosen(page, 'Obligada');
      assert.deepEqual(await cardsOn(page), cards);
    });
  });

  it("sets a new exercise for an address that names another lesson's", async () => {
    const page = await visit('/learn/tricks?exercise=count-lliure-7', { size: PHONE });
    await page.waitForURL(/exercise=winner-/);
    assert.equal((await cardsOn(page)).length, 4);
  });

  it('is kept for a dealt hand, and for the calculator', async () => {
    const page = await visit('/learn/trump', { size: PHONE });
    await page.getByLabel('delegated to me').check();
    const hand = await cardsOn(page);
    await afterEachReturn(page, async () => assert.deepEqual(await cardsOn(page), hand));
    assert.equal(await button(page, 'delegate').count(), 0);

    await link(page, 'Next: The doubles').click();
    await page.getByRole('slider').fill('48');
    await radio(page, 'Recontro ×4 We score 48').check();
    await afterEachReturn(page, () => seeChosen(page, 'Recontro ×4 We score 48'));
  });
});
