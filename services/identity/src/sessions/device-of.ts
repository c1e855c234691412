import Bowser from 'bowser';
import type { Session } from './session.entity';

/** Of a client that it does not know, the parser repeats whatever came before the version. */
const NAME_LENGTH = 40;

/** Enough for its owner to recognise a session by. The user agent itself is not kept. */
export function deviceOf(userAgent: string | undefined): Pick<Session, 'browser' | 'system'> {
  if (!userAgent) return { browser: null, system: null };
  const { browser, os } = Bowser.parse(userAgent);
  return {
    browser: browser.name ? browser.name.slice(0, NAME_LENGTH) : null,
    system: os.name ?? null,
  };
}
