import { randomBytes } from 'node:crypto';

/** Never the same twice, so that no attempt at a file can write over the objects of another. */
export function newObjectKey(fileName: string, ending: string): string {
  return `${fileName}-${randomBytes(6).toString('hex')}-${ending}`;
}
