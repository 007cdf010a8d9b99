// The kinds of mistake that cost the player most, each with positions to try again.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/you.mistakes';
import {
  api,
  Button,
  formatPoints,
  language,
  Loaded,
  Panel,
  type Schema,
  useLoad,
} from '../../shared';
import './mistakes.css';
import { Retry } from './retry';

type Kind = Schema<'Mistakes'>['kinds'][number];

function Kinds({ mistakes: { hands, kinds } }: { mistakes: Schema<'Mistakes'> }): JSX.Element {
  const say = words.value;
  const [tried, setTried] = useState<Kind>();
  if (kinds.length === 0) return <p class="muted">{hands ? say.none : say.noReviews}</p>;
  return (
    <>
      <p class="muted">{say.from({ count: hands })}</p>
      <ul class="list mistake-kinds">
        {kinds.map((kind) => (
          <li key={kind.code}>
            <span>
              <strong>{kind.text}</strong>
              <small class="muted">
                {say.cost({ count: kind.count, cost: formatPoints(kind.cost) })}
              </small>
            </span>
            <Button small onClick={() => setTried(kind)}>
              {say.tryAgain}
            </Button>
          </li>
        ))}
      </ul>
      {tried && <Retry positions={tried.positions} onClose={() => setTried(undefined)} />}
    </>
  );
}

export function MistakesPanel(): JSX.Element {
  const load = useLoad(() => api.get('/v1/me/progress/mistakes'), [language.value]);
  return (
    <Panel title={words.value.title}>
      <Loaded of={load}>{(mistakes) => <Kinds mistakes={mistakes} />}</Loaded>
    </Panel>
  );
}
