import {
  type MemberCountsView,
  type MemberListInput,
  type MemberSearch,
  type Page,
  profiles,
} from '@coldspot/contracts';
import {
  ByAgeAndUuid,
  containing,
  type Context,
  Handles,
  pageOf,
  wordsOf,
} from '@coldspot/platform';
import { Controller } from '@nestjs/common';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { LISTED_MEMBER, User } from '../accounts/user.entity';

/** The members whose name or username holds each word of the search. */
function membersMatching(db: EntityManager, search = ''): SelectQueryBuilder<User> {
  const query = db.createQueryBuilder(User, 'member').where(LISTED_MEMBER);
  for (const [index, word] of wordsOf(search).entries()) {
    const pattern = containing(word.replace(/^@(?=\w)/, ''));
    query.andWhere(`member.searchText LIKE :word${index}`, { [`word${index}`]: pattern });
  }
  return query;
}

/** TypeORM's own count asks for distinct ids, which sorts them all. */
async function countOf(query: SelectQueryBuilder<User>): Promise<number> {
  return (await query.select('count(*)', 'count').getRawOne<{ count: number }>())?.count ?? 0;
}

@Controller()
export class MemberHandlers {
  @Handles(profiles.members)
  list(
    { q, ...page }: MemberListInput,
    { db }: Context<typeof profiles.members>,
  ): Promise<Page<User>> {
    return pageOf(membersMatching(db, q), page, ByAgeAndUuid, 'DESC');
  }

  @Handles(profiles.memberCounts)
  async count(
    { q }: MemberSearch,
    { db }: Context<typeof profiles.memberCounts>,
  ): Promise<MemberCountsView> {
    const total = await countOf(membersMatching(db));
    return { total, matches: q ? await countOf(membersMatching(db, q)) : total };
  }
}
