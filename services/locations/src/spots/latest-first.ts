import { type Page, type PageInput, SerialId } from '@coldspot/contracts';
import { readPage } from '@coldspot/platform';
import type { SelectQueryBuilder } from 'typeorm';

class SerialKey {
  @SerialId() id!: number;
}

/** A page of a query's rows, from the highest id down. */
export function latestFirst<Row extends SerialKey>(
  query: SelectQueryBuilder<Row>,
  page: PageInput,
): Promise<Page<Row>> {
  const column = `${query.alias}.id`;
  return readPage<SerialKey, Row>(page, {
    key: SerialKey,
    keyOf: ({ id }) => ({ id }),
    fetch: (after, count) => {
      if (after) query.andWhere(`${column} < :afterId`, { afterId: after.id });
      return query.orderBy(column, 'DESC').limit(count).getMany();
    },
  });
}
