// A chart is a list, so a screen reader has every figure and the text never scales away.
import type { JSX } from 'preact';
import { classes, Panel } from '../../shared';

export interface Point {
  value: number;
  /** The value in words. */
  text: string;
  /** Under the point, and in full for a screen reader. */
  tick: string;
  label: string;
}

interface ChartProps {
  title: string;
  points: Point[];
  /** Bars grow up or down from this value. A line has it as a guide. */
  base: number;
  asLine?: boolean;
}

export function Chart({ title, points, base, asLine }: ChartProps): JSX.Element | null {
  if (points.length === 0) return null;
  const values = [base, ...points.map(({ value }) => value)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const height = (value: number): number => (high > low ? (value - low) / (high - low) : 0);
  const line = points.map(({ value }, index) => `${index + 0.5},${1 - height(value)}`);
  return (
    <Panel title={title}>
      <div
        class={classes('chart', asLine ? 'chart-line' : 'chart-bars')}
        style={{ '--base': height(base) }}
      >
        {asLine && (
          <svg viewBox={`0 0 ${points.length} 1`} preserveAspectRatio="none" aria-hidden="true">
            <polyline points={line.join(' ')} />
          </svg>
        )}
        <ol>
          {points.map(({ value, text, tick, label }) => (
            <li
              class={classes(value < base && 'chart-below')}
              style={{ '--value': height(value) }}
              title={`${label}: ${text}`}
            >
              <span class="sr-only">{label}: </span>
              <span class="chart-value">{text}</span>
              <span class="chart-tick" aria-hidden="true">
                {tick}
              </span>
            </li>
          ))}
        </ol>
      </div>
    </Panel>
  );
}
