import {
  ApiError,
  type ChangePlungeInput,
  conditions,
  fileName,
  HOUR_MS,
  plunges,
  spots,
  uploads,
} from '@coldspot/contracts';
import { t } from 'i18next';
import { send, sendFile } from '../api/client';
import { renameDrafts } from '../draft';
import { translateMessage } from '../i18n';
import { isSignedOutError } from '../session';
import { sentenceOf } from '../toast';
import type { HeldPhoto, Unsent } from './database';
import { mayPass } from './network';
import { changeUnsent, unsentOf } from './outbox';

/** The server drops an upload that nothing has claimed within 24 hours. */
const UPLOAD_LASTS_MS = 20 * HOUR_MS;

/** Only a request that was carried out spends its key, so either of these says that one was. */
const ARRIVED = ['idempotency_key_reused', 'already_deleted'];

async function pathOf(photo: HeldPhoto, { key, userId }: Unsent): Promise<string> {
  if (photo.upload && Date.now() - photo.upload.at < UPLOAD_LASTS_MS) return photo.upload.path;
  const { uploadURL } = await send(uploads.start, {}, undefined, userId);
  const { url: path } = await sendFile(uploads.put, { name: fileName(uploadURL) }, photo.blob);
  const note = (each: HeldPhoto): HeldPhoto =>
    each.id === photo.id ? { ...each, upload: { path, at: Date.now() } } : each;
  await changeUnsent(key, (item) =>
    item.kind === 'spot' ? { ...item, photos: item.photos.map(note) } : item,
  );
  return path;
}

const waitingOf = async (userId: string): Promise<Unsent[]> =>
  (await unsentOf(userId)).filter(({ refusal }) => refusal === undefined);

/** A refusal must say that the plunge itself arrived, or its author would log it again. */
async function addDetails(details: ChangePlungeInput, userId: string): Promise<void> {
  try {
    await send(plunges.change, details, undefined, userId);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const cause = translateMessage(sentenceOf(error));
    throw new ApiError(error.status, error.code, t('detailsRefused', { ns: 'offline', cause }));
  }
}

/** Answers false for an item that was discarded on the way. */
async function transmit(item: Unsent): Promise<boolean> {
  const { key, userId } = item;
  if (item.kind === 'plunge') {
    const { id } = await send(plunges.log, item.input, key, userId);
    renameDrafts(`plunge.${key}`, `plunge.${id}`);
    if (item.details) {
      if (!item.isLogged) await changeUnsent(key, (now) => ({ ...now, isLogged: true }));
      await addDetails({ ...item.details, id }, userId);
    }
  } else if (item.kind === 'reading') {
    const observedAt = item.input.observedAt ?? item.madeAt;
    await send(conditions.report, { ...item.input, observedAt }, key, userId);
  } else {
    const photos = [...(item.input.photos ?? [])];
    for (const photo of item.photos) photos.push(await pathOf(photo, item));
    if (!(await waitingOf(userId)).some((each) => each.key === key)) return false;
    await send(spots.create, { ...item.input, photos }, key, userId);
  }
  return true;
}

const detailsOf = (item: Unsent): string => JSON.stringify(item.kind === 'plunge' && item.details);

async function deliver(item: Unsent): Promise<'sent' | 'settled' | 'later'> {
  try {
    if (!(await transmit(item))) return 'settled';
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (mayPass(error) || error.status === 429 || isSignedOutError(error)) return 'later';
    if (!ARRIVED.includes(error.code)) {
      await changeUnsent(item.key, (now) => ({ ...now, refusal: sentenceOf(error) }));
      return 'settled';
    }
  }
  // Details that were added while it travelled go in the next round.
  await changeUnsent(item.key, (now) => (detailsOf(now) === detailsOf(item) ? null : now));
  return 'sent';
}

async function deliverEach(userId: string): Promise<number> {
  let sent = 0;
  for (const { key } of await waitingOf(userId)) {
    const item = (await waitingOf(userId)).find((each) => each.key === key);
    if (item && (await deliver(item)) === 'sent') sent++;
  }
  return sent;
}

/**
 * Sends what waits, and answers how many arrived. The lock only spares two tabs the same work: it
 * is each item's key that makes it count once.
 */
export async function deliverAll(userId: string): Promise<number> {
  if (!isSecureContext) return deliverEach(userId);
  return navigator.locks.request('coldspot.outbox', () => deliverEach(userId));
}
