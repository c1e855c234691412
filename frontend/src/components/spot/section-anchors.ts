export const SPOT_SECTIONS = ['hazards', 'conditions', 'weather', 'dips', 'reviews'] as const;
export type SpotSectionName = (typeof SPOT_SECTIONS)[number];

export const anchorOf = (section: SpotSectionName): string => `spot-${section}`;

/** Not a link to a fragment, whose step in the history would keep Back from closing the dialog. */
export function jumpTo(section: SpotSectionName): void {
  const anchor = document.getElementById(anchorOf(section));
  anchor?.scrollIntoView();
  anchor?.focus({ preventScroll: true });
}
