import type { MouseEvent } from 'react';

/**
 * For a button that takes its row out of a list. The next row's button then lies under the
 * pointer, and must not get the second half of a double click.
 */
export function onSingleClick(action: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) action();
  };
}
