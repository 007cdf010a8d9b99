import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SuitIcon, TRUMPS } from '../../cards';
import { callName } from '../felt';
import type { Action } from '../model/types';
import './calls.css';
import { moveFocus, offerFocus } from './keyboard';
import type { Hint } from './use-hint';

interface CallsProps {
  question: string;
  legal: Action[];
  hint?: Hint;
  sending?: Action;
  onCall: (call: Action) => void;
}

/** The focus comes to the group and not to a button, so that a stray Enter declares nothing. */
export function Calls({ question, legal, hint, sending, onCall }: CallsProps): JSX.Element {
  const group = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => offerFocus(group.current), []);
  return (
    <div
      ref={group}
      class="calls"
      role="group"
      aria-label={question}
      tabIndex={-1}
      onKeyDown={moveFocus}
    >
      {legal.map((call) => {
        const trump = TRUMPS.find((it) => it === call);
        return (
          <button
            key={call}
            type="button"
            class="call"
            data-call={call}
            data-advised={call === hint?.choice || undefined}
            aria-busy={call === sending || undefined}
            onClick={() => onCall(call)}
          >
            {trump && <SuitIcon suit={trump} />}
            {callName(call)}
          </button>
        );
      })}
    </div>
  );
}
