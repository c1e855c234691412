import { randomInt } from 'node:crypto';

/** Ten random letters. Tests share a stack, so each makes names that no other will match. */
export function uniqueWord(): string {
  return String.fromCharCode(...Array.from({ length: 10 }, () => 97 + randomInt(26)));
}

export const uniqueEmail = (): string => `${uniqueWord()}@example.com`;
