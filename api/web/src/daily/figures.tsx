import type { ComponentChildren, JSX } from 'preact';
import { words } from '#words/daily.page';
import { formatNumber, type Schema } from '../shared';

function Distribution({ counts, score }: { counts: number[]; score: number }): JSX.Element {
  const most = Math.max(1, ...counts);
  const rows = counts.map((count, right) => (
    <tr key={right} class={right === score ? 'yours' : ''}>
      <th scope="row">{words.value.score({ score: right, tricks: counts.length - 1 })}</th>
      <td>
        <span class="daily-bar" style={{ '--share': count / most }}>
          {formatNumber(count)}
          {right === score && ` · ${words.value.you}`}
        </span>
      </td>
    </tr>
  ));
  return (
    <table class="daily-distribution">
      <caption>{words.value.distribution}</caption>
      <tbody>{rows.reverse()}</tbody>
    </table>
  );
}

interface FiguresProps {
  result: Schema<'DailyResult'>;
  children: ComponentChildren;
}

export function Figures({ result, children }: FiguresProps): JSX.Element {
  const figures: [string, number][] = [
    [words.value.streak, result.streak],
    [words.value.bestStreak, result.best_streak],
    [words.value.players, result.distribution.reduce((sum, count) => sum + count)],
  ];
  return (
    <div class="panel">
      <dl class="daily-figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{formatNumber(figure)}</dd>
          </div>
        ))}
      </dl>
      <Distribution counts={result.distribution} score={result.score} />
      {children}
    </div>
  );
}
