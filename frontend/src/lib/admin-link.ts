/** Not `tab`, which a spot's dialog uses on any page. */
export const ADMIN_TAB_PARAM = 'section';

/** The address of a tab of `/admin`, with its search and filters. */
export function adminLink(tab: string, view: Record<string, string> = {}): string {
  return `/admin?${new URLSearchParams({ [ADMIN_TAB_PARAM]: tab, ...view })}`;
}

/** How often the panel asks what is waiting. */
export const RECOUNT_MS = 30_000;
