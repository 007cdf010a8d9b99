// Where the server is: where the page came from, unless the page names another.
const named = document.querySelector<HTMLMetaElement>('meta[name="botifarra-server"]')?.content;

export const isHostedElsewhere = Boolean(named);

export const serverUrl = (path: string): string => new URL(path, named || location.origin).href;
