// Pairs from a spreadsheet's file, or from its pasted cells. Nobody is entered until the preview is agreed.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { words } from '#words/championships.import';
import {
  api,
  ApiError,
  Button,
  Dialog,
  errorWords,
  Form,
  type Schema,
  toast,
  type Typed,
  useAction,
} from '../../shared';
import { useId } from '../../shared/use-id';
import { useChampionship } from '../context';
import { plain } from '../names';
import { isLeague } from '../types';

interface Reading {
  body: Blob;
  found: Schema<'PairImport'>;
}

type Row = Schema<'PairImport'>['pairs'][number];

const namesIn = ({ players }: { players: { name?: string | null }[] }): string =>
  players
    .map(({ name }) => plain(name ?? ''))
    .sort()
    .join();

const rowName = ({ name, players }: Row): string =>
  (name ? `${name}: ` : '') + players.map((it) => it.name).join(' / ');

function Refusal({ error }: { error: unknown }): JSX.Element | null {
  if (!error) return null;
  const row = error instanceof ApiError && /^row (\d+): /.exec(error.detail)?.[1];
  return (
    <p class="error-note" role="alert">
      {row && `${words.value.row({ row })} `}
      {errorWords(error)} {words.value.nobodyEntered}
    </p>
  );
}

function Preview({
  body,
  found,
  onClose,
  onDone,
}: Reading & { onClose: () => void; onDone: () => void }): JSX.Element {
  const { pairs, path } = useChampionship();
  const said = words.value;
  const enter = useAction(async () => {
    const { count } = await api.post('/v1/tournaments/{id}/pairs/import', { path, body });
    toast(said.entered({ count }));
    onDone();
  });
  const [before] = useState(() => [...pairs.values()].map(namesIn));
  const seen = new Set(before);
  const repeated = found.pairs.filter((row) => seen.has(namesIn(row)) || !seen.add(namesIn(row)));
  return (
    <Dialog title={said.preview} onClose={onClose}>
      {found.skipped_rows.map(({ row, text }) => (
        <p key={row} class="muted champ-skipped">
          {said.skipped({ row, text })}
        </p>
      ))}
      {repeated.length > 0 && (
        <p class="error-note">
          {said.repeated({ count: repeated.length, name: rowName(repeated[0]) })}
        </p>
      )}
      <ol class="champ-preview" tabIndex={0} aria-label={said.preview}>
        {found.pairs.map((row) => (
          <li key={row.row}>{rowName(row)}</li>
        ))}
      </ol>
      <Form action={enter} submit={said.enter({ count: found.count })} />
    </Dialog>
  );
}

export function Import(): JSX.Element {
  const { tournament, pairs, path } = useChampionship();
  const said = words.value;
  const id = useId();
  const chooser = useRef<HTMLInputElement>(null);
  const [isPasting, setPasting] = useState(false);
  const [reading, setReading] = useState<Reading>();
  const read = useAction(async (content: File | string) => {
    // A copy, so that what is entered is what was previewed, even if the file is saved again.
    const bytes = typeof content === 'string' ? content : await content.arrayBuffer();
    const body = new Blob([bytes], { type: 'text/csv' });
    const query = { preview: true };
    setReading({
      body,
      found: await api.post('/v1/tournaments/{id}/pairs/import', { path, query, body }),
    });
  });
  function readChosen({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.[0]) read.run(input.files[0]);
    // The same file, once corrected, must count as a change.
    input.value = '';
  }
  function finish(): void {
    setReading(undefined);
    setPasting(false);
  }
  const paste = { run: ({ rows }: Typed) => read.run(rows), busy: read.busy, error: undefined };
  return (
    <>
      <input
        ref={chooser}
        type="file"
        hidden
        accept=".csv,.tsv,.txt,text/csv,text/plain"
        onChange={readChosen}
      />
      <Button
        kind={pairs.size ? 'plain' : 'primary'}
        busy={read.busy}
        onClick={() => chooser.current?.click()}
      >
        {said.file}
      </Button>
      <Button icon="copy" onClick={() => setPasting(true)}>
        {said.paste}
      </Button>
      {!isPasting && <Refusal error={read.error} />}
      {isPasting && (
        <Dialog title={said.paste} onClose={() => setPasting(false)}>
          <Form action={paste} submit={said.check}>
            <div class="field">
              <label for={id}>{isLeague(tournament) ? said.teamRows : said.pairRows}</label>
              <textarea id={id} class="input" name="rows" rows={8} required spellcheck={false} />
            </div>
            <Refusal error={read.error} />
          </Form>
        </Dialog>
      )}
      {reading && <Preview {...reading} onClose={() => setReading(undefined)} onDone={finish} />}
    </>
  );
}
