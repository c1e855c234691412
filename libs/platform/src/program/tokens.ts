import { createHash, randomBytes } from 'node:crypto';

/** A secret to hand out, of 256 random bits. */
export const newToken = (): string => randomBytes(32).toString('base64url');

/** What is stored in a token's place. A token is too random to need a salt or a slow hash. */
export const hashToken = (token: string): string =>
  createHash('sha256').update(token).digest('hex');
