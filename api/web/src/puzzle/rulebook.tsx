import type { JSX } from 'preact';
import { words } from '#words/shared.puzzle';
import { api, language, type Load, type Schema } from '../shared';
import { NamedCard, Spread } from './spread';
import { useRefreshed } from './use-refreshed';

type Rulebook = Schema<'Rulebook'>;

export function useRulebook(): Load<Rulebook> {
  return useRefreshed(() => api.get('/v1/rules'), [language.value]);
}

/** The sections with these codes, in the book's order. */
export function RuleSections({ book, codes }: { book: Rulebook; codes: string[] }): JSX.Element {
  return (
    <>
      {book.sections
        .filter(({ code }) => codes.includes(code))
        .map(({ code, title, text }) => (
          <section key={code} class="puzzle-rule">
            <h2>{title}</h2>
            <p>{text}</p>
            {code === 'cards' && <RankLadder book={book} />}
          </section>
        ))}
    </>
  );
}

function RankLadder({ book }: { book: Rulebook }): JSX.Element {
  return (
    <div class="puzzle-ladder">
      <Spread label={words.value.strongestFirst}>
        {book.ranks.map(({ number, points }) => (
          <NamedCard key={number} code={`${number}o`}>
            <Worth points={points} />
          </NamedCard>
        ))}
      </Spread>
    </div>
  );
}

/** A card's points, as a chip on its edge. */
export function Worth({ points }: { points: number }): JSX.Element | null {
  if (points === 0) return null;
  return (
    <span class="puzzle-worth" role="img" aria-label={words.value.points({ count: points })}>
      +{points}
    </span>
  );
}
