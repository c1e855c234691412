import {
  fieldsOf,
  generalErrors,
  type Page,
  PAGE_SIZE,
  type PageInput,
  parse,
  SerialId,
  type Shape,
  Time,
  toView,
  Uuid,
  type ViewSource,
} from '@coldspot/contracts';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';

export interface PageQuery<Key, Row> {
  /** What a row is sorted by. A cursor comes from the client, so it is checked like any input. */
  key: Shape<Key & object>;
  /** Gives the key's fields, in any form that is the key once it has been through JSON. */
  keyOf: (row: Row) => unknown;
  /** Up to `count` rows that sort after `after`, which is null on the first page. */
  fetch: (after: Key | null, count: number) => Promise<Row[]>;
}

/**
 * Reads one page by key, so a deep page costs the same as the first and no row shows twice. For a
 * plain query of entities, {@link pageOf} does the rest too.
 */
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

/** The usual sort keys. The last field of a key is one that no two rows share. */
export class ById {
  @SerialId() id!: number;
}

export class ByAge {
  @Time() createdAt!: string;
  @SerialId() id!: number;
}

export class ByAgeAndUuid {
  @Time() createdAt!: string;
  @Uuid() id!: string;
}

/** One page of a query's entities, sorted by the properties that `key` declares. */
export function pageOf<Key extends object, Row extends ViewSource<Key> & ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  page: PageInput,
  key: Shape<Key>,
  order: 'ASC' | 'DESC',
): Promise<Page<Row>> {
  const fields = [...fieldsOf(key)];
  const columns = fields.map(([name]) => `${query.alias}.${name}`);
  return readPage<Key, Row>(page, {
    key,
    keyOf: (row) => toView(key, row),
    fetch: (after, count) => {
      if (after) {
        const values = fields.map(([name, { schema }]): unknown => {
          const value: unknown = Reflect.get(after, name);
          // JavaScript reads the year 0000 as a date, which Postgres would refuse as text.
          return schema.format === 'date-time' ? new Date(String(value)) : value;
        });
        const beyond = order === 'ASC' ? '>' : '<';
        query.andWhere(`(${columns.join(', ')}) ${beyond} (:...afterKey)`, { afterKey: values });
      }
      for (const column of columns) query.addOrderBy(column, order);
      return query.limit(count).getMany();
    },
  });
}
