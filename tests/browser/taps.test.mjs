// A double tap acts once on every page, and quick taps that are meant all count.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { until } from '../api/support/wait.mjs';
import { button, dialog, seeGone, seeText } from './support/forms.mjs';
import { holdRequests } from './support/network.mjs';
import { expectRefusal, PHONE, screenshot, usePages } from './support/pages.mjs';
import { doubleTap, middleOf, tapAgainAt, tapAt } from './support/taps.mjs';

describe('taps', () => {
  const { server, visit } = usePages();
  const onPhone = (path, options) => visit(path, { size: PHONE, hasTouch: true, ...options });

  it('open a folded section once, by finger or by mouse', async () => {
    for (const hasTouch of [true, false]) {
      // So low that the dialog cannot grow, which would move the heading from under the finger.
      const page = await onPhone('/', { hasTouch, size: { ...PHONE, height: 480 } });
      await button(page, 'New table').click();
      const summary = page.getByText('More rules');
      const field = page.getByLabel('Limit of hands');
      await doubleTap(summary, () => field.waitFor());
      assert.ok(await field.isVisible());
      await summary.click();
      await field.waitFor({ state: 'hidden' });
    }
  });

  it('all count on a stepper and on a toggle', async () => {
    const lesson = await onPhone('/learn/doubles');
    const points = lesson.getByRole('slider');
    const before = Number(await points.inputValue());
    await doubleTap(button(lesson, 'One point more'));
    assert.equal(Number(await points.inputValue()), before + 2);

    const lobby = await onPhone('/');
    await button(lobby, 'New table').click();
    await lobby.getByText('More rules').click();
    const box = dialog(lobby).getByRole('checkbox').first();
    await doubleTap(box, async () => assert.ok(await box.isChecked()));
    assert.equal(await box.isChecked(), false);
  });

  it('count on a neighbour that was there already', async () => {
    const page = await onPhone('/');
    const [first, second] = ['Beginner', 'Expert'].map((name) => page.getByLabel(name));
    const club = page.getByLabel('Club');
    await second.check();
    const { x, y, height } = await club.boundingBox();
    await tapAt(page, { x: x - 10, y: y + height / 2 });
    assert.ok(await first.isChecked());
    await tapAgainAt(page, { x: x + 10, y: y + height / 2 });
    assert.ok(await club.isChecked());
  });

  it('do not hold back a key', async () => {
    const page = await onPhone('/');
    await doubleTap(button(page, 'New table'), () => dialog(page).waitFor());
    await button(dialog(page), 'Close').press('Enter');
    await seeGone(page.getByRole('dialog'));
  });

  it('show at once that they were taken, until the answer, and then why it was no', async () => {
    const [host, me] = await server.guests(2);
    const table = await host.post('/v1/tables', { visibility: 'public' });
    const page = await onPhone('/', { as: me });
    const { asked, release } = await holdRequests(page, '**/v1/tables/join');
    const sit = button(page, 'Sit down');
    const flash = await sit.evaluateHandle((one) => ({
      count: new Promise((resolve) =>
        one.addEventListener('mousedown', () => resolve(one.getAnimations().length)),
      ),
    }));
    await tapAt(page, await middleOf(sit));
    assert.ok((await flash.evaluate(({ count }) => count)) > 0);
    assert.equal(await sit.getAttribute('aria-busy'), 'true');
    await screenshot(page, 'busy-button');
    await sit.click();
    await until(() => asked.length > 0);
    await host.at(table, 'leave');
    expectRefusal(page, '4\\d\\d');
    release();
    await seeText(page.locator('.toast-error'), /table/);
    assert.equal(asked.length, 1);
  });
});
