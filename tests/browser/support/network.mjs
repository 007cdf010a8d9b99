// A slow network, which the test and not a timer brings to an end.

/** Holds back the page's requests to `url`. `asked` has them, and `release` lets them all through. */
export async function holdRequests(page, url) {
  const asked = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, async (route) => {
    asked.push(route.request());
    await released;
    await route.continue();
  });
  return { asked, release };
}
