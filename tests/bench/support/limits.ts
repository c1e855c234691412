import { printTable } from '../figures';

/** A figure that is held against a fixed limit, and not against a baseline. */
export interface Limited {
  work: string;
  ours: string;
  target?: { text: string; holds: boolean };
}

export function printLimits(rows: Limited[]): void {
  printTable(
    ['Work', 'Ours', 'Baseline', 'Ratio', 'Target'],
    rows.map(({ work, ours, target }) => [
      work,
      ours,
      '',
      '',
      target ? `${target.text}: ${target.holds ? 'held' : '**missed**'}` : '',
    ]),
  );
}
