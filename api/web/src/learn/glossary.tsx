import type { JSX } from 'preact';
import { words } from '#words/learn.page';
import { Field, Panel, type Schema } from '../shared';
import { useSettledQuery } from '../shared/settled-query';

type Entry = Schema<'RulebookEntry'>;

/** Without case, accents or curled apostrophes, which nobody types with care into a search. */
function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
}

function Entries({ title, entries }: { title: string; entries: Entry[] }): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <Panel title={title}>
      <dl class="learn-entries">
        {entries.map((entry) => (
          <div key={entry.code}>
            <dt>{entry.title}</dt>
            <dd>{entry.text}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

export function Glossary({ book }: { book: Schema<'Rulebook'> }): JSX.Element {
  const { value: query, set: setQuery } = useSettledQuery('search');
  const say = words.value;
  const sought = plain(query).split(/\s+/).filter(Boolean);
  const matches = ({ title, text }: Entry): boolean =>
    sought.every((word) => plain(`${title} ${text}`).includes(word));
  const terms = book.glossary
    .filter(matches)
    .sort((a, b) => a.title.localeCompare(b.title, book.language));
  const rules = book.sections.filter(matches);
  const count = terms.length + rules.length;
  return (
    <div class="stack">
      <div class="learn-search">
        <Field
          label={say.search}
          type="search"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <p class="muted" role="status">
          {sought.length > 0 && (count > 0 ? say.found({ count }) : say.nothingFound)}
        </p>
      </div>
      <Entries title={say.glossary} entries={terms} />
      <Entries title={say.rules} entries={rules} />
    </div>
  );
}
