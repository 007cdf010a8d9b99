import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#words/daily.page';
import { FocusedHeading, TrickChoice, TrumpSign } from '../puzzle';
import { Button, ErrorNote, api, ensureLogin, useAction, type Schema } from '../shared';
import { ownCalendar } from '../shared/calendar';
import { catchUpOtherTabs } from '../shared/catch-up';
import { forgetProgress, keepProgress, progressAt, type Progress } from './progress';

interface TricksProps {
  challenge: Schema<'DailyChallenge'>;
  onPlayed: (result: Schema<'DailyResult'>, sent: number[]) => void;
}

function Steps({ step, count }: { step: number; count: number }): JSX.Element {
  return (
    <div class="daily-steps" aria-hidden="true">
      {Array.from({ length: count }, (_, index) => (
        <span key={index} class={index === step ? 'current' : index < step ? 'done' : ''} />
      ))}
    </div>
  );
}

export function Tricks({ challenge, onPlayed }: TricksProps): JSX.Element {
  const [touched, setTouched] = useState(false);
  const { date } = challenge;
  const { step, answers } = progressAt(date) ?? { step: 0, answers: [] };
  const change = (changes: Partial<Progress>): void =>
    keepProgress({ date, step, answers, ...changes });
  const turnTo = (to: number): void => {
    setTouched(true);
    change({ step: to });
  };
  const finish = useAction(async () => {
    await ensureLogin();
    const result = await api.post('/v1/daily/{date}/results', {
      path: { date },
      query: ownCalendar(),
      body: { answers },
    });
    onPlayed(result, answers);
    forgetProgress(date);
    catchUpOtherTabs();
  });

  const trick = challenge.tricks[step];
  const say = words.value;
  const isLast = step === challenge.tricks.length - 1;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isLast) finish.run();
    else turnTo(step + 1);
  };
  return (
    <form key={step} class="baize puzzle-cloth" onSubmit={submit}>
      <Steps step={step} count={challenge.tricks.length} />
      <FocusedHeading class="daily-question" focus={touched}>
        <small>{say.trickOf({ trick: step + 1, tricks: challenge.tricks.length })}</small>{' '}
        {say.question}
      </FocusedHeading>
      <TrumpSign trump={trick.trump} />
      <TrickChoice
        cards={trick.cards}
        question={say.question}
        chosen={answers[step]}
        onChoose={(position) =>
          change({ answers: Object.assign([...answers], { [step]: position }) })
        }
      />
      <ErrorNote error={finish.error} />
      <div class="puzzle-actions">
        {step > 0 && <Button onClick={() => turnTo(step - 1)}>{say.back}</Button>}
        <Button
          kind="primary"
          type="submit"
          busy={finish.busy}
          disabled={answers[step] === undefined}
        >
          {isLast ? say.finish : say.next}
        </Button>
      </div>
    </form>
  );
}
