import type { JSX } from 'preact';
import { words } from '#words/daily.page';
import { FocusedHeading, Mark, SolvedTrick, TrumpSign } from '../puzzle';
import { Button, serverUrl, shareText, type Schema } from '../shared';
import { Countdown } from './countdown';
import { addressOf } from './day';
import { Figures } from './figures';
import { Standing } from './standing';

interface ResultProps {
  challenge: Schema<'DailyChallenge'>;
  result: Schema<'DailyResult'>;
  /** The answers that this page has just sent. */
  sent: number[] | undefined;
  onNewDay: () => void;
}

function TrickMark({
  result,
  index,
}: {
  result: Schema<'DailyResult'>;
  index: number;
}): JSX.Element {
  const right = result.answers[index] === result.solutions[index];
  return <Mark right={right} label={right ? words.value.right : words.value.wrong} />;
}

function Score({ challenge, result, sent, onNewDay }: ResultProps): JSX.Element {
  const say = words.value;
  // This page's own address, so that a copy on another site brings its players there.
  const url = location.origin + (result.on_time ? location.pathname : addressOf(result.date));
  const share = (): void => void shareText({ text: result.share, url });
  return (
    <div class="baize puzzle-cloth daily-score">
      <FocusedHeading focus={Boolean(sent)}>
        {say.score({ score: result.score, tricks: result.answers.length })}
      </FocusedHeading>
      <div class="daily-marks">
        {result.answers.map((_, index) => (
          <TrickMark key={index} result={result} index={index} />
        ))}
      </div>
      <p>{say.praise[result.score]}</p>
      {sent && sent.join() !== result.answers.join() && <p>{say.playedBefore}</p>}
      {!result.on_time && <p>{say.late}</p>}
      <Button kind="primary" icon="share" onClick={share}>
        {say.share}
      </Button>
      <Countdown endsAt={Date.parse(challenge.ends_at)} onNewDay={onNewDay} />
    </div>
  );
}

function Reasons({ challenge, result }: Pick<ResultProps, 'challenge' | 'result'>): JSX.Element {
  return (
    <ol class="daily-reasons">
      {challenge.tricks.map(({ trump, cards }, index) => (
        <li key={index} class="panel">
          <h3>
            <TrickMark result={result} index={index} /> {words.value.trick({ trick: index + 1 })}
          </h3>
          <TrumpSign trump={trump} />
          <SolvedTrick
            cards={cards}
            winner={result.solutions[index]}
            chosen={result.answers[index]}
          />
          <div class="daily-why">
            <p>{result.explanations[index].reason.text}</p>
            {result.explanations[index].traps.map(({ code, text }) => (
              <p key={code} class="muted">
                {text}
              </p>
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}

export function Result(props: ResultProps): JSX.Element {
  return (
    <>
      <div class="daily-summary">
        <Score {...props} />
        <Figures result={props.result}>
          <Standing challenge={props.challenge} result={props.result} />
        </Figures>
      </div>
      <h2 class="daily-subhead">{words.value.reasons}</h2>
      <Reasons challenge={props.challenge} result={props.result} />
      <div class="puzzle-actions">
        <Button kind="primary" href={serverUrl('/')}>
          {words.value.playGame}
        </Button>
        <Button href={serverUrl('/learn')}>{words.value.learn}</Button>
      </div>
    </>
  );
}
