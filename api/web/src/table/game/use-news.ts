import { useEffect, useRef } from 'preact/hooks';
import { words } from '#words/table.game';
import { announce, toast } from '../../shared';
import type { Scene } from '../model/scenes';
import { narrate } from './narration';

/** Tells screen readers of each scene, and tells the player when a bot has acted for them. */
export function useNews(scene: Scene): void {
  const { you, seats } = scene.view;
  const mine = you === null ? undefined : seats[you];
  const minded = Boolean(mine?.bot && !mine.joining);
  const wasMinded = useRef(minded);

  useEffect(() => {
    const news = narrate(scene);
    if (news) announce(news);
    const timedOut = scene.events.some(
      (event) => event.event === 'acted' && event.seat === you && event.by_bot,
    );
    if (timedOut && mine && !mine.bot) toast(words.value.timedOut);
  }, [scene]);

  useEffect(() => {
    if (wasMinded.current && mine && !minded) toast(words.value.welcomeBack);
    wasMinded.current = minded;
  }, [minded]);
}
