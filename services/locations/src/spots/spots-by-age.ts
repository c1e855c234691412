import { type Page, type PageInput, SerialId, Time } from '@coldspot/contracts';
import { readPage } from '@coldspot/platform';
import type { EntityManager, FindOptionsWhere } from 'typeorm';
import { exactView, type SpotView } from './spot-view';
import { Spot } from './spot.entity';

export class AgeKey {
  @Time() createdAt!: string;
  @SerialId() id!: number;
}

export function ageKeyOf({ createdAt, id }: Pick<SpotView, 'createdAt' | 'id'>): AgeKey {
  return { createdAt: new Date(createdAt).toISOString(), id };
}

/** A page of spots in any state and at their exact points: for their submitter, or for staff. */
export function readSpotsByAge(
  db: EntityManager,
  where: FindOptionsWhere<Spot>,
  first: 'oldest' | 'newest',
  page: PageInput,
): Promise<Page<SpotView>> {
  const [order, beyond] = first === 'oldest' ? (['ASC', '>'] as const) : (['DESC', '<'] as const);
  return readPage<AgeKey, SpotView>(page, {
    key: AgeKey,
    keyOf: ageKeyOf,
    fetch: async (after, count) => {
      const query = db
        .createQueryBuilder(Spot, 'spot')
        .leftJoinAndSelect('spot.submitter', 'submitter')
        .where(where)
        .orderBy({ 'spot.createdAt': order, 'spot.id': order })
        .limit(count);
      if (after) {
        const key = { createdAt: new Date(after.createdAt), id: after.id };
        query.andWhere(`(spot.created_at, spot.id) ${beyond} (:createdAt, :id)`, key);
      }
      return (await query.getMany()).map(exactView);
    },
  });
}
