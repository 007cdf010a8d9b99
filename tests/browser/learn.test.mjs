import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { SOLVERS } from '../api/support/exercises.mjs';
import { DECK } from '../api/support/rules.mjs';
import { nameOf } from './support/cards.mjs';
import { button, seeHeading } from './support/forms.mjs';
import { holdRequests } from './support/network.mjs';
import {
  assertAccessible,
  exchangeOf,
  expectComplaint,
  PHONE,
  screenshot,
  usePages,
} from './support/pages.mjs';

const ENGLISH = { 'accept-language': 'en' };
const option = (page, role, card) => page.getByRole(role, { name: nameOf(card), exact: true });
/** Where cards overlap, only their left edges can be touched. */
const EDGE = { position: { x: 8, y: 30 } };

/** The exercise that the server sets in answer to `act`, once it is on show. */
async function setBy(page, act) {
  const { reply: exercise } = await exchangeOf(page, /exercises\/random/, act);
  await button(page, 'Check').waitFor();
  return exercise;
}

async function check(page, verdict) {
  await button(page, 'Check').click();
  await page.locator('h2:focus', { hasText: verdict }).waitFor();
}

describe('the lessons', () => {
  const { server, visit } = usePages();
  const { anonymous } = server;

  async function begin(title, options) {
    const page = await visit('/learn', { size: PHONE, ...options });
    return [page, await setBy(page, () => page.getByRole('link', { name: title }).click())];
  }

  it('show all 48 cards, each drawn differently and named as the rule book names it', async () => {
    const page = await visit('/learn/deck');
    const faces = page.locator('.learn-suit').getByRole('img');
    const drawings = new Set();
    for (const [language, of] of [
      ['es', ' de '],
      ['ca', / de | d'/],
      ['en', ' of '],
    ]) {
      await page.getByRole('combobox').selectOption(language);
      const { suits, ranks } = await anonymous.get('/v1/rules', { 'accept-language': language });
      await page.getByRole('radio', { name: suits[2].name, exact: true }).waitFor();
      for (const suit of suits) {
        await page.getByRole('radio', { name: suit.name }).check();
        const cards = await faces.evaluateAll((all) =>
          all.map((card) => [card.ariaLabel, card.innerHTML]),
        );
        assert.deepEqual(
          cards.map(([label]) => label.split(of)),
          ranks.map(({ name }) => [name, suit.name]),
        );
        for (const [, drawing] of cards) drawings.add(drawing);
      }
    }
    assert.equal(drawings.size, 48);
    const used = new Set([...drawings].join().match(/(?<=href=")#[\w-]+/g));
    assert.equal(await page.locator([...used].join()).count(), used.size);
    const pips = await faces.evaluateAll((all) =>
      all.map((card) => card.querySelectorAll('[href^="#pip-"]').length),
    );
    assert.deepEqual(pips, [9, 1, 1, 1, 1, 8, 7, 6, 5, 4, 3, 2]);
    await screenshot(page, 'learn-deck');
  });

  it('teach the seats, and keep a tally', async () => {
    const [page, first] = await begin('The seats');
    const seat = (number) => page.getByRole('button', { name: `Seat ${number}` });
    const right = SOLVERS.seats(first);
    await seat(first.you).click();
    await button(page, 'Start again').click();
    await seat(right.partner).click();
    assert.ok(await button(page, 'Check').isDisabled());
    await seat(right.leader).click();
    await check(page, 'That’s right!');

    const second = await setBy(page, () => button(page, 'Another one').click());
    await page.getByText('1 right out of 1').waitFor();
    const { partner, leader } = SOLVERS.seats(second);
    await seat(partner).click();
    await seat(second.dealer).click();
    await check(page, 'Not quite');
    await page.getByText(`dealer's right leads: seat ${leader}`).waitFor();
    const [near, onRight] = await Promise.all(
      [0, 1].map((turn) => seat((second.you + turn) % 4).boundingBox()),
    );
    assert.ok(onRight.x > near.x && onRight.y < near.y);
    await assertAccessible(page);
    await screenshot(page, 'learn-seats');
  });

  it('ask which card wins, and keep the answer when the language changes', async () => {
    const [page, exercise] = await begin('Which card wins?');
    const right = SOLVERS.winner(exercise);
    await option(page, 'radio', exercise.trick[right.winner]).check();
    await page.getByRole('combobox').selectOption('es');
    await seeHeading(page, '¿Qué carta gana la baza?');
    await button(page, 'Comprobar').click();
    await seeHeading(page, '¡Muy bien!');
    const path = `/v1/exercises/${exercise.id}/answers`;
    const { explanations } = await anonymous.post(path, right, { 'accept-language': 'es' });
    for (const { text } of explanations) await page.getByText(text).waitFor();
    await screenshot(page, 'learn-tricks');
  });

  it('ask which cards may be played, and explain only those wrongly marked', async () => {
    const [page, first] = await begin('Which cards may I play?');
    for (const card of SOLVERS.legal(first).legal) await option(page, 'checkbox', card).check(EDGE);
    await assertAccessible(page);
    await screenshot(page, 'learn-legal');
    await check(page, 'That’s right!');
    assert.equal(await page.getByText('You may not play').count(), 0);

    const second = await setBy(page, () => page.getByRole('radio', { name: 'Obligada' }).check());
    assert.equal(second.variant, 'obligada');
    const { variant, trump, trick, hand } = second;
    const { legal, illegal } = await anonymous.post(
      '/v1/rules/legal',
      { variant, trump, trick, hand },
      ENGLISH,
    );
    for (const { card } of illegal.slice(0, 1)) await option(page, 'checkbox', card).check(EDGE);
    for (const card of legal) await option(page, 'checkbox', card).check(EDGE);
    await check(page, illegal.length > 0 ? 'Not quite' : 'That’s right!');
    const told = await page.locator('.learn-verdict p').allInnerTexts();
    assert.deepEqual(
      told.slice(1),
      illegal.slice(0, 1).map(({ text }) => text),
    );
    assert.equal(await page.getByRole('img', { name: 'May be played' }).count(), legal.length);
    await screenshot(page, 'learn-legal-graded');
  });

  it('show which cards were missed, and which were marked wrongly', async () => {
    let exercise, legal;
    for (let seed = 1; !(legal?.length > 1 && legal.length < exercise.hand.length); seed++) {
      exercise = await anonymous.get(`/v1/exercises/legal-lliure-${seed}`);
      ({ legal } = SOLVERS.legal(exercise));
    }
    const page = await visit(`/learn/legal?exercise=${exercise.id}`, { size: PHONE });
    const [missed, ...found] = legal;
    const forbidden = exercise.hand.find((card) => !legal.includes(card));
    for (const card of [...found, forbidden]) await option(page, 'checkbox', card).check(EDGE);
    await check(page, 'Not quite');
    await page.getByText(`You missed: ${nameOf(missed)}.`).waitFor();
    const marked = (name) =>
      page
        .getByRole('img', { name, exact: true })
        .evaluateAll((marks) => marks.map((mark) => mark.previousElementSibling.ariaLabel));
    assert.deepEqual(await marked('May be played, and you missed it'), [nameOf(missed)]);
    assert.deepEqual(await marked('May not be played'), [nameOf(forbidden)]);
    await assertAccessible(page);
    await screenshot(page, 'learn-legal-missed');
  });

  it('are busy while they grade, and never grade a count that has been corrected', async () => {
    const [page, exercise] = await begin('Count the hand');
    const { points } = SOLVERS.count(exercise);
    const isBusy = page.locator('form [aria-busy=true]');
    const { release } = await holdRequests(page, /answers$/);
    await page.getByLabel('Your points').fill(String(points ? points - 1 : 1));
    await button(page, 'Check').click();
    await isBusy.waitFor();
    await page.getByLabel('Your points').fill(String(points));
    await isBusy.waitFor({ state: 'detached' });
    await Promise.all([page.waitForResponse(/answers$/), release()]);
    await check(page, 'That’s right!');

    const next = await holdRequests(page, /random/);
    await button(page, 'Another one').click();
    await isBusy.waitFor();
    next.release();
    await button(page, 'Check').waitFor();
  });

  it('count a hand, and then each of its tricks', async () => {
    const [page, exercise] = await begin('Count the hand');
    await page.getByLabel('Show the cards’ points').uncheck();
    assert.equal(await page.locator('form').getByRole('img', { name: /point/ }).count(), 0);
    await page.getByLabel('Your points').fill(String(SOLVERS.count(exercise).points));
    await check(page, 'That’s right!');
    const worths = page.getByText('with the trick');
    await worths.first().waitFor();
    assert.deepEqual(
      (await worths.allInnerTexts()).map((text) => parseInt(text)),
      exercise.tricks.map((trick) => SOLVERS.count({ tricks: [trick] }).points),
    );
    await assertAccessible(page);
    await screenshot(page, 'learn-count');
  });

  it("give the coach's answer to a dealt hand, and to one's own twelve cards", async () => {
    const page = await visit('/learn/trump', { size: PHONE });
    const held = page.getByRole('group', { name: 'Your hand' }).getByRole('img');
    const names = (cards) => cards.evaluateAll((all) => all.map((card) => card.ariaLabel));
    const { request, reply } = await exchangeOf(page, /coach/, () =>
      button(page, 'delegate').click(),
    );
    assert.deepEqual((await names(held)).sort(), request.hand.map(nameOf).sort());
    await page.getByText(reply.summary.text).first().waitFor();
    await assertAccessible(page);
    await screenshot(page, 'learn-trump');

    await page.getByRole('radio', { name: 'My own cards' }).check();
    const deck = page.locator('.learn-picker').getByRole('checkbox');
    assert.deepEqual((await names(deck)).sort(), DECK.map(nameOf).sort());
    for (const card of '9e 1e 12e 11e 7e 5e 3e 6c 2c 8o 4o 5b'.split(' '))
      await option(page, 'checkbox', card).check(EDGE);
    assert.ok(await option(page, 'checkbox', '9b').isDisabled());
    await page.getByLabel('delegated to me').check();
    await button(page, 'delegate').waitFor({ state: 'detached' });
    await button(page, 'cups').click();
    await seeHeading(page, 'The coach’s call: swords');
    await button(page, 'swords').click();
    await seeHeading(page, 'The coach agrees');
    await screenshot(page, 'learn-trump-own');
  });

  it('work out the doubles, and say so when they cannot', async () => {
    const page = await visit('/learn/doubles', { size: PHONE });
    const row = (name) => page.getByRole('radio', { name, exact: true });
    await page.getByRole('slider').fill('48');
    await row('Recontro ×4 We score 48').check();
    await page.getByText('(48 − 36) × 4 = 48').waitFor();
    await row('Botifarra').check();
    await row('Sant Vicenç ×16 We score 192').waitFor();
    await row('2 · 3 · 4').check();
    await page.getByRole('slider').fill('35');
    await row('Recontro ×6 They score 6').waitFor();
    await assertAccessible(page);
    await screenshot(page, 'learn-doubles');

    expectComplaint(page, /ERR_INTERNET_DISCONNECTED/);
    await page.context().setOffline(true);
    await button(page, 'One point more').click();
    await page.locator('main').getByRole('alert').waitFor();
    assert.equal(await page.getByText('They score').count(), 0);
    await page.context().setOffline(false);
    await page.locator('main').getByRole('alert').getByRole('button').click();
    await row('No double ×2 Nobody scores').waitFor();
  });

  it('list themselves in Catalan, and find a word however it is typed', async () => {
    const page = await visit('/learn/nothing', { locale: 'ca' });
    await page.getByText('Aquesta lliçó no existeix').waitFor();
    await assertAccessible(page);
    await screenshot(page, 'learn-contents');
    await page.getByRole('link', { name: 'Glossari i regles' }).click();
    const { glossary, sections } = await anonymous.get('/v1/rules');
    await seeHeading(page, 'Les regles');
    assert.equal(await page.getByRole('term').count(), glossary.length + sections.length);
    await assertAccessible(page);
    await screenshot(page, 'learn-glossary');
    await page.getByRole('searchbox').fill('  VICENC sant ');
    await page.getByText('2 entrades').waitFor();
    assert.deepEqual(await page.getByRole('term').allInnerTexts(), ['Sant Vicenç', 'Contrar']);
    await page.getByRole('searchbox').fill('<b>pòquer');
    await page.getByText('Aquesta paraula no surt enlloc').waitFor();
  });
});
