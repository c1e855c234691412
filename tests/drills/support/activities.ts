import { createHash } from 'node:crypto';
import {
  accounts,
  approval,
  audit,
  auth,
  type Call,
  conditions,
  dips,
  gifts,
  inbox,
  type InputOf,
  messages,
  plunges,
  reports,
  rsvps,
  search,
  spots,
  uploads,
} from '@coldspot/contracts';
import {
  Client,
  cookiesOf,
  dipInput,
  everyPage,
  spotInput,
  uniqueEmail,
  uniqueWord,
} from '@coldspot/testing';
import type { Response, Test } from 'supertest';
import type { Scene } from './scene';

/** Sends one request of the load, and throws unless it succeeds. */
export type Ask = (request: Test) => Promise<Response>;

export interface Activity {
  /** The services and stores without which it cannot succeed, beside NATS and Postgres. */
  needs: string[];
  /** A write returns what it was told is now stored. */
  act: (scene: Scene, ask: Ask) => Promise<unknown>;
  /** Which of those cannot be found. */
  missing?: (scene: Scene, acknowledged: never[]) => Promise<unknown[]>;
}

/** For writes that a list shows: `key` gives what `act` returned for an item. */
function unlisted<C extends Call>(
  who: 'member' | 'admin',
  call: C,
  input: (scene: Scene) => InputOf<C>,
  key: (item: Record<string, unknown>) => unknown = ({ id }) => id,
): Activity['missing'] {
  return async (scene, acknowledged) => {
    const found = new Set((await everyPage(scene[who], call, input(scene))).map(key));
    return acknowledged.filter((each) => !found.has(each));
  };
}

async function failing<T>(items: T[], holds: (item: T) => Promise<boolean>): Promise<T[]> {
  const failed = [];
  for (const item of items) if (!(await holds(item))) failed.push(item);
  return failed;
}

const digest = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

async function upload({ member, photo }: Scene, ask: Ask): Promise<string> {
  const { body } = await ask(member.request(uploads.start));
  return (await ask(member.put(body.uploadURL, photo))).body.url;
}

export const ACTIVITIES: Record<string, Activity> = {
  'browse as a visitor': {
    needs: ['locations'],
    act: ({ visitor }, ask) => ask(visitor.request(search.list, { limit: 5 })),
  },
  register: {
    needs: ['identity'],
    act: async ({ visitor }, ask) => {
      const email = uniqueEmail();
      const response = await ask(visitor.request(auth.register, { email, password: uniqueWord() }));
      return { email, cookie: cookiesOf(response) };
    },
    missing: ({ stack }, registered: { email: string; cookie: string }[]) =>
      failing(registered, async ({ email, cookie }) => {
        const { body } = await new Client(stack.url, cookie).request(accounts.current);
        const welcomed = await stack.sql(
          `SELECT FROM notifications.mails WHERE user_id = $1 AND kind = 'welcome' AND state = 'sent'`,
          [body.id],
        );
        return body.email === email && welcomed.length === 1;
      }),
  },
  'share a spot, and approve it': {
    needs: ['identity', 'locations'],
    act: async ({ member, admin }, ask) => {
      const { id } = (await ask(member.request(spots.create, spotInput()))).body;
      await ask(admin.request(approval.approve, { id }));
      return id;
    },
    missing: async ({ visitor, admin }, ids: number[]) => {
      const audited = (await everyPage(admin, audit.list, {})).map(({ itemId }) => Number(itemId));
      return failing(
        ids,
        async (id) =>
          audited.filter((each) => each === id).length === 1 &&
          (await visitor.request(spots.get, { id })).ok,
      );
    },
  },
  'share a spot with a photo': {
    needs: ['identity', 'locations', 'media', 's3'],
    act: async (scene, ask) => {
      const photos = [await upload(scene, ask)];
      return (await ask(scene.member.request(spots.create, spotInput({ photos })))).body;
    },
    missing: async ({ member, photoUrl }, shared: { id: number; photos: string[] }[]) => {
      const served = async (url: string) =>
        digest((await member.http('GET', url).expect(200)).body);
      const expected = await served(photoUrl);
      return failing(shared, async ({ id, photos: [url] }) => {
        const { body } = await member.request(spots.get, { id });
        return body.photos?.[0] === url && (await served(url)) === expected;
      });
    },
  },
  'look at a photo': {
    needs: ['identity', 'media', 's3'],
    act: ({ member, photoUrl }, ask) => ask(member.http('GET', photoUrl)),
  },
  chat: {
    needs: ['identity', 'chat'],
    act: async ({ member }, ask) =>
      (await ask(member.request(messages.sendGlobal, { message: uniqueWord() }))).body.message,
    missing: unlisted(
      'member',
      messages.global,
      () => ({}),
      ({ message }) => message,
    ),
  },
  'report conditions': {
    needs: ['identity', 'locations'],
    act: async ({ member, spotId: id }, ask) =>
      (await ask(member.request(conditions.report, { id, waterTemp: 4 }))).body.id,
    missing: unlisted('member', conditions.list, ({ spotId: id }) => ({ id })),
  },
  'log a plunge': {
    needs: ['identity', 'locations'],
    act: async ({ member, spotId: locationId }, ask) =>
      (await ask(member.request(plunges.log, { locationId, seconds: 90 }))).body.id,
    missing: unlisted('member', plunges.list, () => ({})),
  },
  'schedule a dip, and join it': {
    needs: ['identity', 'locations'],
    act: async ({ member, admin, spotId }, ask) => {
      const { id } = (await ask(member.request(dips.create, dipInput(spotId)))).body;
      await ask(admin.request(rsvps.join, { id }));
      return id;
    },
    missing: unlisted(
      'admin',
      dips.atLocation,
      ({ spotId: id }) => ({ id }),
      ({ id, rsvp }) => rsvp === 'going' && id,
    ),
  },
  'file a report': {
    needs: ['moderation'],
    act: async ({ visitor }, ask) => {
      const report = { category: 'other', description: `A concern: ${uniqueWord()}` } as const;
      return (await ask(visitor.request(reports.file, report))).body.id;
    },
    missing: unlisted('admin', reports.list, () => ({})),
  },
  'read the inbox': {
    needs: ['identity', 'notifications'],
    act: ({ member }, ask) => ask(member.request(inbox.list, { limit: 5 })),
  },
  'list gifts': {
    needs: ['identity', 'payments'],
    act: ({ member }, ask) => ask(member.request(gifts.mine)),
  },
};
