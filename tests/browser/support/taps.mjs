// The pages drop the second of two quick taps, and a test taps faster than any person. So taps are
// dated by a clock of the test's own, and neither a fast machine nor a slow one changes the outcome.
const UNHURRIED_MS = 1000;
const DOUBLE_TAP_MS = 250;

/** For a page or a context, before it loads anything. */
export function useTapClock(scope) {
  return scope.addInitScript((usualGap) => {
    let now = 0;
    function advance() {
      now += window.nextTapGap ?? usualGap;
      delete window.nextTapGap;
    }
    addEventListener('pointerdown', advance, true);
    Object.defineProperty(MouseEvent.prototype, 'timeStamp', { get: () => now });
  }, UNHURRIED_MS);
}

export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function tapAt(page, { x, y }) {
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/** Taps a point 250 ms after the last tap. */
export async function tapAgainAt(page, point) {
  await page.evaluate((gap) => (window.nextTapGap = gap), DOUBLE_TAP_MS);
  await tapAt(page, point);
}

/** Taps a control, awaits `meanwhile`, and taps whatever is then in its place, 250 ms after the first. */
export async function doubleTap(locator, meanwhile = () => {}) {
  const point = await middleOf(locator);
  await tapAt(locator.page(), point);
  await meanwhile(point);
  await tapAgainAt(locator.page(), point);
}
