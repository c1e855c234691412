import {
  generalErrors,
  type Page,
  PAGE_SIZE,
  type PageInput,
  parse,
  type Shape,
} from '@coldspot/contracts';

export interface PageQuery<Key, Row> {
  /** What a row is sorted by. A cursor comes from the client, so it is checked like any input. */
  key: Shape<Key & object>;
  keyOf: (row: Row) => Key;
  /** Up to `count` rows that sort after `after`, which is null on the first page. */
  fetch: (after: Key | null, count: number) => Promise<Row[]>;
}

/** Reads one page by key, so a deep page costs the same as the first and no row shows twice. */
export async function readPage<Key, Row>(
  { limit = PAGE_SIZE.default, cursor }: PageInput,
  { key, keyOf, fetch }: PageQuery<Key, Row>,
): Promise<Page<Row>> {
  const rows = await fetch(cursor ? decode(key, cursor) : null, limit + 1);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit),
    next: last ? Buffer.from(JSON.stringify(keyOf(last))).toString('base64url') : null,
  };
}

function decode<Key extends object>(key: Shape<Key>, cursor: string): Key {
  try {
    return parse(key, JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw generalErrors.invalid_cursor('cursor');
  }
}
