// The server's time, since a device's own clock may be wrong.
let offset = 0;
let isExact = false;

export const serverNow = (): number => Date.now() + offset;

/** From the answer to a ping that was sent at `sentAt`. */
export function notePong(now: string, sentAt: number): void {
  offset = Date.parse(now) - (sentAt + Date.now()) / 2;
  isExact = true;
}

/** From a reply's Date header. It is only to the second, but a page with no socket has no other. */
export function noteReplyDate(date: string | null): void {
  const moment = Date.parse(date ?? '');
  if (!isExact && !Number.isNaN(moment)) offset = moment - Date.now();
}
