import { createHash } from 'node:crypto';
import {
  calendars,
  conditions,
  hazards,
  messages,
  plunges,
  reports,
  reviews,
} from '@coldspot/contracts';
import {
  approvedSpot,
  remotePoint,
  scheduleDip,
  sharedStack,
  tileAt,
  uniqueWord,
} from '@coldspot/testing';
import { people } from '../access/roles';
import { resetToken } from './starts';

const stack = sharedStack();

const nobody = () => false;
const isStaff = ({ role }) => role === 'moderator' || role === 'admin';

/** Each has a `name`, the `text` to look for, and says who `maySee` it. */
const secrets = ['$argon2', 'passwordHash', 'tokenHash'].map((text) => ({
  name: text,
  text,
  maySee: nobody,
}));

const keep = (name, text, maySee = nobody) => secrets.push({ name, text, maySee });

export function keepAccount({ user, cookie, password }) {
  if (!user) return;
  const [, token] = /session=([^;]+)/.exec(cookie);
  keep('a session token', token);
  keep("a session token's hash", createHash('sha256').update(token).digest('hex'));
  keep('a password', password);
  keep(
    'an e-mail address',
    user.email,
    ({ role, client, url }) =>
      client.user?.id === user.id || (role === 'admin' && url.startsWith('/api/admin/')),
  );
}

/** What a reader was told that was neither theirs to see nor in their own request. */
export function leaksIn(text, reader, asked = '') {
  const leaked = secrets.filter((secret) => text.includes(secret.text) && !secret.maySee(reader));
  return leaked.filter((secret) => !asked.includes(secret.text)).map(({ name }) => name);
}

/**
 * Someone outside the roles, who has one of everything at an approximate spot. Returns the values
 * that lead a read to those records, by the name of the field that takes them.
 */
export async function plantSecrets() {
  const [word, note] = [uniqueWord(), uniqueWord()];
  const owner = await stack.member({ firstName: word });
  const { latitude, longitude } = remotePoint();
  const point = {
    latitude: Number(`${latitude.toFixed(2)}3719`),
    longitude: Number(`${longitude.toFixed(2)}2846`),
  };
  const details = { ...point, name: `Lake ${word}`, approximate: true };
  const { id } = await approvedSpot(owner, people.admin, details);
  const dip = await scheduleDip(owner, id);
  await owner.call(plunges.log, { locationId: id, note, waterTemp: 4, shared: true });
  await owner.call(conditions.report, { id, waterTemp: 5 });
  await owner.call(hazards.report, { id, kind: 'weir' });
  await owner.call(reviews.write, { id, rating: 4 });
  await owner.call(messages.sendAtLocation, { locationId: id, message: 'Cold today.' });
  for (const [reportedItemType, item] of [
    ['user', owner.user.id],
    ['location', id],
  ]) {
    const report = { category: 'other', description: `Please look at ${word}.`, reportedItemType };
    await people.visitor.call(reports.file, { ...report, reportedItemId: String(item) });
  }

  keepAccount(owner);
  keep('the signing secret', stack.state.signingSecret);
  keep('a reset token', await resetToken(owner));
  const { url } = await owner.call(calendars.renewFeed);
  keep("a calendar feed's token", new URL(url).searchParams.get('token'));
  keep("a plunge's note", note);
  for (const degrees of Object.values(point)) {
    // Without the last digit, which a conversion might round.
    keep("an approximate spot's exact point", String(degrees).slice(0, -1), isStaff);
  }

  const [south, west] = [latitude - 0.1, longitude - 0.1];
  const leads = [
    { id },
    { id: dip.id },
    { locationId: id },
    { userId: owner.user.id },
    { username: owner.user.username },
    { submittedBy: owner.user.id },
    { query: word },
    { q: word },
    ...['csv', 'gpx', 'kml', 'geojson'].map((format) => ({ q: word, scope: 'all', format })),
    { near: `${latitude},${longitude}` },
    { bbox: [west, south, west + 0.2, south + 0.2].join(',') },
    tileAt(point, 8),
  ];
  return { owner, spotId: id, leads };
}
