// Reading /metrics, from a server that was given METRICS_TOKEN.
export const METRICS_TOKEN = 'a-token-for-prometheus';

export function scrapeText(server) {
  return server.anonymous.get('/metrics', { authorization: `Bearer ${METRICS_TOKEN}` });
}

/** Each value by its series as it is written, such as `moves_total{by="bot"}`, less `botifarra_`. */
export async function scrape(server) {
  const samples = (await scrapeText(server)).matchAll(/^(?:botifarra_)?(\w.*) (\S+)$/gm);
  return Object.fromEntries([...samples].map(([, series, value]) => [series, Number(value)]));
}
