import { hashToken, newToken } from '@coldspot/platform';
import type { Stack } from '@coldspot/testing';

export interface Account {
  id: string;
  cookie: string;
}

/** Signed-in accounts, written straight to the database: registering would hash a password for each. */
export async function manyAccounts(stack: Stack, count: number): Promise<Account[]> {
  const tokens = Array.from({ length: count }, () => newToken());
  const rows = await stack.sql<{ id: string }>(
    `WITH wanted AS MATERIALIZED (
       SELECT gen_random_uuid() AS id, hash, place
       FROM unnest($1::text[]) WITH ORDINALITY AS hashes (hash, place)
     ), users AS (
       INSERT INTO identity.users (id, email, password_hash, username, first_name, last_name)
       SELECT id, id || '@example.com', '', 'swimmer_' || left(hash, 12), 'Sample', 'Swimmer'
       FROM wanted
     ), sessions AS (
       INSERT INTO identity.sessions (token_hash, user_id, expires_at)
       SELECT hash, id, now() + interval '1 day' FROM wanted
     )
     SELECT id FROM wanted ORDER BY place`,
    [tokens.map(hashToken)],
  );
  await stack.sql('ANALYZE identity.users, identity.sessions');
  return rows.map(({ id }, index) => ({ id, cookie: `coldspot_session=${tokens[index]}` }));
}
