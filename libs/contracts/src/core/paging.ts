import { Int, Text } from './fields';

export const PAGE_SIZE = { default: 100, max: 200 } as const;

export const PageLimit = (): PropertyDecorator =>
  Int({ optional: true, min: 1, max: PAGE_SIZE.max, description: `Default ${PAGE_SIZE.default}` });

export const PageCursor = (): PropertyDecorator =>
  Text({ optional: true, max: 512, description: 'From the Link header of the previous page' });

export class PageInput {
  @PageLimit() limit?: number;
  @PageCursor() cursor?: string;
}

/** Over HTTP, `items` is the body and `next` is the cursor in the `Link` header. */
export interface Page<T> {
  items: T[];
  next: string | null;
}

/** The items of each page in turn. A page is fetched only once the one before has been used. */
export async function* eachPage<T>(
  fetch: (cursor: string | undefined) => Promise<Page<T>>,
): AsyncGenerator<T[]> {
  let cursor: string | undefined;
  do {
    const { items, next } = await fetch(cursor);
    yield items;
    cursor = next ?? undefined;
  } while (cursor);
}
