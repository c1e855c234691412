import { printTable } from '../figures';

export interface Comparison {
  work: string;
  ours: number;
  baseline: number;
  unit: string;
  /** A row without one is only reported. */
  target?: { text: string; holds: boolean };
}

const figure = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** A comparison whose target is that ours is at most `ratio` times the baseline. */
export function atMost(ratio: number, row: Comparison): Comparison {
  const target = { text: `At most ${ratio.toFixed(2)}×`, holds: row.ours <= ratio * row.baseline };
  return { ...row, target };
}

export function printTargets(rows: Comparison[]): void {
  printTable(
    ['Work', 'Ours', 'Baseline', 'Ratio', 'Target'],
    rows.map(({ work, ours, baseline, unit, target }) => [
      work,
      `${figure(ours)} ${unit}`,
      `${figure(baseline)} ${unit}`,
      baseline > 0 ? `${figure(ours / baseline)}×` : '',
      target ? `${target.text}: ${target.holds ? 'held' : '**missed**'}` : '',
    ]),
  );
}
