// A guest who logs in may have played a day that the account has played too. The first attempt counts.
import type { JSX } from 'preact';
import { words } from '#words/you.entry';
import { account, api, attempt, formatDate, type Schema, toast, useLoad } from '../../shared';
import { ownCalendar } from '../../shared/calendar';

type Attempt = Schema<'DailyAttempt'>;

const valuesOf = ({ date, score }: Attempt): { date: string; score: number } => ({
  date: formatDate(date, { day: 'numeric', month: 'long' }),
  score,
});

async function tellWhichCounts(ofGuest: Attempt): Promise<void> {
  const { date } = ofGuest;
  const kept = await api.get('/v1/me/daily/{date}', { path: { date }, query: ownCalendar() });
  const say = words.value;
  const sentence = kept.played_at === ofGuest.played_at ? say.guestsCounts : say.accountsCounts;
  toast(sentence(valuesOf(kept)), { link: { href: `/daily?date=${date}`, label: say.seeDaily } });
}

interface GuestAttempt {
  /** For the form, before the login. */
  note: JSX.Element | undefined;
  /** To be called after it. */
  tellOutcome: () => void;
}

/** The latest attempt of the guest who is logged in, if there is one. */
export function useGuestAttempt(): GuestAttempt {
  const guest = account.value?.guest && account.value.id;
  const latest = useLoad(
    async () =>
      guest ? (await api.get('/v1/me/daily', { query: { limit: 1 } })).items.at(0) : undefined,
    [guest],
  ).data;
  return {
    note: latest && <p class="muted">{words.value.guestPlayedDaily(valuesOf(latest))}</p>,
    tellOutcome: () => latest && attempt(tellWhichCounts(latest)),
  };
}
