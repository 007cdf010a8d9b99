// A championship's pages, as its organiser and its public use them.
import jsQR from 'jsqr';
import sharp from 'sharp';
import { button, dialog, link, seeGone } from './forms.mjs';

export const WALL = { width: 1920, height: 1080 };

export const addressOf = ({ id }, section = '') =>
  `/championships/${id}${section && `/${section}`}`;
export const nameOf = ({ name, players }) => name || players.map((it) => it.name).join(' / ');
export const openSection = (page, name) =>
  link(page.getByRole('navigation', { name: 'The championship’s pages' }), name).click();

export const tableRow = (scope, number) =>
  scope
    .getByRole('listitem')
    .filter({ has: scope.getByRole('img', { name: `Table ${number}`, exact: true }) });

/** Opens a table's result, and types a score as on a keypad. It does not wait for the outcome. */
export async function typeScore(page, table, score) {
  await tableRow(page, table).getByRole('button').first().click();
  await dialog(page).locator('input:focus').waitFor();
  await page.keyboard.type(`${score[0]}`);
  await page.keyboard.press('Tab');
  await page.keyboard.type(`${score[1]}`);
  await page.keyboard.press('Enter');
}

export async function enterScore(page, table, score) {
  await typeScore(page, table, score);
  await seeGone(page.getByRole('dialog'));
}

export async function importFile(page, buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import a CSV file').click(),
  ]);
  await chooser.setFiles({ name: 'parelles.csv', mimeType: 'text/csv', buffer });
}

/** What a camera would read in a QR code. */
export async function scan(locator) {
  const { data, info } = await sharp(await locator.screenshot({ caret: 'initial' }))
    .resize({ width: 600 })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height).data;
}

const NAMES =
  `Anna Joan Núria Pere Marta Jordi Laia Josep Montse Pau Rosa Miquel Carme Ramon Teresa Quim Roser
Xavier Mercè Oriol Dolors Enric Glòria Lluís Pilar Marc Neus Albert Sílvia Ferran Eva Toni Clara Martí Imma
Jaume Olga Biel Alba Roger Júlia`.split(/\s+/);

/** Up to 41 pairs of first names, no two alike. */
export const somePairs = (count) =>
  NAMES.slice(0, count).map((name, place) => [name, NAMES[(place + 13) % NAMES.length]]);
