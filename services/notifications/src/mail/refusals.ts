import { ApiError, DAY_MS, isRecord } from '@coldspot/contracts';

/** RFC 5321's time to give up. It leaves an operator time to mend a password or a sender. */
const REFUSED_MAIL_KEPT_MS = 5 * DAY_MS;

/** Servers often hold these back until `RCPT TO`, but they are about the site, not the recipient. */
const ABOUT_THE_SITE = /^530|^\d{3}[ -]5\.7\.|\b(relay(ing)?|sender|authenticat\w+)\b/i;

/** A bad mailbox or domain, whatever the words: Postfix's own speak of a "relay recipient table". */
const NO_SUCH_RECIPIENT = /^\d{3}[ -]5\.1\.[12] (?!.*\bsender\b)/i;

function blamesRecipient(reply: string): boolean {
  // The address is quoted in the reply, and may hold any word.
  const words = reply.replace(/\S+@\S+/g, '');
  return NO_SUCH_RECIPIENT.test(words) || !ABOUT_THE_SITE.test(words);
}

/** Whether a mail of this age that failed so is given up on. An outage never is the end. */
export function isUndeliverable(error: unknown, ageMs: number): boolean {
  if (error instanceof ApiError) return error.status === 404;
  if (!isRecord(error) || !(Number(error.responseCode) >= 500)) return false;
  const isRecipient = error.command === 'RCPT TO' && blamesRecipient(String(error.response));
  return isRecipient || ageMs > REFUSED_MAIL_KEPT_MS;
}
