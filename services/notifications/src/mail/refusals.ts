import { ApiError, DAY_MS, isRecord } from '@coldspot/contracts';

/** RFC 5321's time to give up. It leaves an operator time to mend a password or a sender. */
const REFUSED_MAIL_KEPT_MS = 5 * DAY_MS;

/** Servers often hold these back until `RCPT TO`, but they are about the site, not the recipient. */
const ABOUT_THE_SITE = /^530|^\d{3}[ -]5\.7\.|\b(relay(ing)?|sender|authenticat\w+)\b/i;

/** Whether a mail of this age that failed so is given up on. An outage never is the end. */
export function isUndeliverable(error: unknown, ageMs: number): boolean {
  if (error instanceof ApiError) return error.status === 404;
  if (!isRecord(error) || !(Number(error.responseCode) >= 500)) return false;
  const isRecipient = error.command === 'RCPT TO' && !ABOUT_THE_SITE.test(String(error.response));
  return isRecipient || ageMs > REFUSED_MAIL_KEPT_MS;
}
