import { winnerOf } from '../../api/support/daily.mjs';
import { nameOf } from './cards.mjs';
import { button, seeHeading } from './forms.mjs';

/** Answers the tricks from `from` on, rightly but for those in `missed`. */
export async function answer(page, { tricks }, { from = 0, to = 5, missed = [] } = {}) {
  for (let index = from; index < to; index++) {
    const { trump, cards } = tricks[index];
    const position = (winnerOf(trump, cards) + Number(missed.includes(index))) % 4;
    await seeHeading(page, `Trick ${index + 1} of 5 Which card wins?`);
    await page.getByRole('radio', { name: nameOf(cards[position]), exact: true }).check();
    await button(page, index < 4 ? 'Next' : 'See my result').click();
  }
}
