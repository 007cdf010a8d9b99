// The ways in which a page comes to miss news.
import { until } from '../../api/support/wait.mjs';

const setHidden = (page, isHidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);

/** Does `act` while the tab is out of view, which headless Chromium's never are by themselves. */
export async function whileAway(page, act) {
  await setHidden(page, true);
  await act();
  await setHidden(page, false);
}

/**
 * Reloads the page with its socket on a line that can be cut. Resolves to a function that cuts it
 * for as long as its `act` takes.
 */
export async function cuttableLine(page) {
  let [isCut, isReady, current] = [false, false, undefined];
  await page.routeWebSocket(/\/v1\/ws$/, (near) => {
    if (isCut) return near.close();
    const far = near.connectToServer();
    current = [near, far];
    far.onMessage((text) => {
      near.send(text);
      isReady ||= JSON.parse(text).type === 'pong';
    });
  });
  await page.reload();
  await until(() => isReady);
  return async (act) => {
    isCut = true;
    await Promise.all(current.map((end) => end.close()));
    await act();
    isCut = false;
  };
}
