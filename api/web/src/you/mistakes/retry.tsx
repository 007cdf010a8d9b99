// Trying the positions of some mistakes again, one after another.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/you.mistakes';
import { AdviceDetails, lessonOn } from '../../coach';
import { api, Button, Dialog, language, Loaded, type Schema } from '../../shared';
import { useLoadOnce } from '../../shared/async';
import { actionName } from '../../table/felt';
import { Choices, Story } from './position';

type Place = Schema<'Mistakes'>['kinds'][number]['positions'][number];
type Past = Schema<'PastDecision'>;

const ROUTE = '/v1/games/{id}/hands/{number}/decisions/{decision}';

function Verdict({ past, chosen }: { past: Past; chosen: Schema<'Action'> }): JSX.Element {
  const say = words.value;
  const { advice, action } = past;
  const standing = advice.options.find((option) => option.action === chosen)?.standing;
  const isChoice = chosen === advice.choice;
  return (
    <>
      <p>
        <strong>{isChoice ? say.best : standing === 'worse' ? say.worse : say.good}</strong>{' '}
        {!isChoice && `${advice.instruction.text} `}
        {lessonOn(advice, chosen)}
      </p>
      <p class="muted">{say.inTheGame({ action: actionName(action) })}</p>
    </>
  );
}

function Attempt({ place: { game, hand, decision } }: { place: Place }): JSX.Element {
  const [chosen, setChosen] = useState<Schema<'Action'>>();
  const path = { id: game, number: hand, decision };
  const load = useLoadOnce(() => api.get(ROUTE, { path }), [language.value]);
  return (
    <Loaded of={load}>
      {(past) => (
        <>
          <Story position={past.position} />
          <Choices position={past.position} chosen={chosen} onChoose={setChosen} />
          <div role="status">{chosen && <Verdict past={past} chosen={chosen} />}</div>
          {chosen && (
            <details class="coach-more">
              <summary>{words.value.figures}</summary>
              <AdviceDetails advice={past.advice} />
            </details>
          )}
        </>
      )}
    </Loaded>
  );
}

export function Retry({
  positions,
  onClose,
}: {
  positions: Place[];
  onClose: () => void;
}): JSX.Element {
  const say = words.value;
  const [at, setAt] = useState(0);
  const place = positions[at];
  return (
    <Dialog title={say.position({ number: at + 1, count: positions.length })} onClose={onClose}>
      {place && <Attempt key={at} place={place} />}
      {positions.length > 1 && (
        <div class="row row-end">
          <Button onClick={() => setAt((at + 1) % positions.length)}>{say.next}</Button>
        </div>
      )}
    </Dialog>
  );
}
