import type { JSX } from 'preact';
import { words } from '#words/learn.page';
import { SuitIcon, TRUMPS, suitName, type CardCode } from '../cards';
import { FocusedHeading, Mark } from '../puzzle';
import { Loaded, api, formatGain, language, type Schema } from '../shared';
import { useLoadOnce } from '../shared/async';

function callName(call: string): string {
  const trump = TRUMPS.find((name) => name === call);
  return trump ? suitName(trump) : words.value.delegate;
}

export function Call({ call }: { call: string }): JSX.Element {
  const trump = TRUMPS.find((name) => name === call);
  return (
    <span class="learn-call">
      {trump && <SuitIcon suit={trump} />}
      <span>{callName(call)}</span>
    </span>
  );
}

interface OptionProps {
  option: Schema<'Appraisal'>;
  largest: number;
  tags: string[];
}

function Option({
  option: { action, gain, reasons = [] },
  largest,
  tags,
}: OptionProps): JSX.Element {
  const say = words.value;
  return (
    <li>
      <div class="learn-option">
        <Call call={action} />
        <span
          class={gain < 0 ? 'learn-gain loss' : 'learn-gain'}
          style={{ '--share': Math.abs(gain) / largest }}
        />
        <b>{formatGain(gain)}</b>
      </div>
      {tags.map((tag) => (
        <span key={tag} class="badge">
          {tag}
        </span>
      ))}
      {tags.length > 0 &&
        reasons.map(({ text, in_favour }) => (
          <p key={text} class="learn-reason">
            <Mark right={in_favour} label={in_favour ? say.inFavour : say.against} /> {text}
          </p>
        ))}
    </li>
  );
}

function Comparison({ advice, call }: { advice: Schema<'Advice'>; call: string }): JSX.Element {
  const say = words.value;
  const largest = Math.max(1, ...advice.options.map(({ gain }) => Math.abs(gain)));
  const tagsOf = (action: string): string[] => [
    ...(action === advice.choice ? [say.coachCall] : []),
    ...(action === call ? [say.yourCall] : []),
  ];
  return (
    <div class="panel learn-verdict">
      <FocusedHeading>
        {advice.choice === call && <Mark right />}
        {advice.choice === call
          ? say.coachAgrees
          : say.coachPrefers({ call: callName(advice.choice) })}
      </FocusedHeading>
      <p>{advice.summary.text}</p>
      <ol class="learn-options">
        {advice.options.map((option) => (
          <Option
            key={option.action}
            option={option}
            largest={largest}
            tags={tagsOf(option.action)}
          />
        ))}
      </ol>
      <p class="muted">{say.gainHelp}</p>
    </div>
  );
}

interface AdviceProps {
  hand: CardCode[];
  delegated: boolean;
  call: string;
}

export function Advice({ hand, delegated, call }: AdviceProps): JSX.Element {
  const advice = useLoadOnce(
    () => api.post('/v1/coach/declaration', { body: { hand, delegated } }),
    [language.value],
  );
  return (
    <Loaded of={advice}>{(data) => <Comparison key={call} advice={data} call={call} />}</Loaded>
  );
}
