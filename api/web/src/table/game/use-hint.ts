import { useState } from 'preact/hooks';
import { api, attempt, type Schema } from '../../shared';
import type { View } from '../model/types';

export type Hint = Schema<'Hint'>;

export interface Hints {
  /** For the turn on show, once it has been asked for. */
  hint?: Hint;
  busy: boolean;
  ask: () => void;
}

export function useHint({ id, turn }: View): Hints {
  const [latest, setLatest] = useState<Hint>();
  const [busy, setBusy] = useState(false);
  function ask(): void {
    setBusy(true);
    const asked = api.get('/v1/tables/{id}/hint', { path: { id } }).then(setLatest);
    attempt(asked.finally(() => setBusy(false)));
  }
  return { hint: latest?.turn === turn?.number ? latest : undefined, busy, ask };
}
