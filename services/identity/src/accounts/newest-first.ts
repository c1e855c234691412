import { type Page, type PageInput, Time, Uuid } from '@coldspot/contracts';
import { readPage } from '@coldspot/platform';
import type { SelectQueryBuilder } from 'typeorm';

class AgeKey {
  @Time() createdAt!: string;
  @Uuid() id!: string;
}

/** A page of a query's rows by age. `tieBreak` is a uuid that no two of the rows share. */
export function newestFirst<
  Id extends string,
  Row extends { createdAt: Date } & Record<Id, string>,
>(query: SelectQueryBuilder<Row>, tieBreak: Id, page: PageInput): Promise<Page<Row>> {
  const [age, id] = [`${query.alias}.createdAt`, `${query.alias}.${tieBreak}`];
  return readPage<AgeKey, Row>(page, {
    key: AgeKey,
    keyOf: (row) => ({ createdAt: row.createdAt.toISOString(), id: row[tieBreak] }),
    fetch: (after, count) => {
      if (after) {
        const key = { afterAge: new Date(after.createdAt), afterId: after.id };
        query.andWhere(`(${age}, ${id}) < (:afterAge, :afterId)`, key);
      }
      return query.orderBy(age, 'DESC').addOrderBy(id, 'DESC').limit(count).getMany();
    },
  });
}
