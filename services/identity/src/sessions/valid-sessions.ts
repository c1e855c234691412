import {
  ago,
  LAST_SEEN_MINUTES,
  MINUTE_MS,
  type ValidSessionView,
  type ViewSource,
} from '@coldspot/contracts';
import type { EntityManager } from 'typeorm';
import { User } from '../accounts/user.entity';

interface Row {
  tokenHash: string;
  lastSeenAt: Date;
  sessionId: string;
  blockedIds: string[];
}

/** Those of these sessions that have not ended, each with its caller. It notes them as seen. */
export async function validSessions(
  db: EntityManager,
  tokenHashes: string[],
): Promise<ViewSource<ValidSessionView>[]> {
  // Not through the entities, which take several times as long: every open socket is checked here.
  const rows = await db.query<Row[]>(
    `SELECT token_hash AS "tokenHash", last_seen_at AS "lastSeenAt", sessions.id AS "sessionId",
       users.id, first_name AS "firstName", last_name AS "lastName", username,
       is_community_member AS "isCommunityMember", is_admin AS "isAdmin",
       is_moderator AS "isModerator", suspended_until AS "suspendedUntil",
       suspension_reason AS "suspensionReason",
       ARRAY(SELECT blocked_id::text FROM blocks WHERE blocker_id = users.id) AS "blockedIds"
     FROM sessions JOIN users ON users.id = user_id
     WHERE token_hash = ANY($1) AND expires_at > now()`,
    [tokenHashes],
  );

  const lately = ago(LAST_SEEN_MINUTES * MINUTE_MS);
  const unseen = rows.filter(({ lastSeenAt }) => lastSeenAt < lately);
  if (unseen.length > 0) {
    // Skipping locked rows rules out a deadlock with whoever is ending several sessions.
    await db.query(
      `UPDATE sessions SET last_seen_at = now() WHERE token_hash IN
         (SELECT token_hash FROM sessions WHERE token_hash = ANY($1) FOR UPDATE SKIP LOCKED)`,
      [unseen.map(({ tokenHash }) => tokenHash)],
    );
  }
  return rows.map((row) => ({ tokenHash: row.tokenHash, caller: Object.assign(new User(), row) }));
}
