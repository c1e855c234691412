import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { fileName, messages, VIDEO_LIMITS } from '@coldspot/contracts';
import { eventually, OwnStack, TusClient } from '@coldspot/testing';
import { millisecondsOf, percentile } from './figures';
import { pidOf, residentBytes, residentBytesWithChildren } from './support/processes';
import { printTargets } from './support/targets';

const UPLOADS = 20;
const MB = 1_000_000;
const IDLE_MS = 3000;

/** Each answers the file's name. */
const WAYS = {
  'resumably, as the browser does': async (member, video) => {
    const tus = new TusClient(member);
    const location = await tus.create(video.length);
    await tus.append(location, 0, video).expect(204);
    return location.split('/').at(-1);
  },
  'by PUT': async (member, video) => fileName(await member.upload(video)),
};

let stack;
beforeAll(async () => {
  stack = await OwnStack.start();
});
afterAll(() => stack.stop());

/** Four seconds of 4K at a camera's 100 Mbit/s: the size of the frames decides ffmpeg's memory. */
async function makeLargeVideo() {
  const [second, whole] = ['second.mp4', 'whole.mp4'].map((name) => join(stack.dataDir, name));
  const ffmpeg = (...args) =>
    promisify(execFile)(stack.state.ffmpegPath, ['-v', 'error', ...args.flat()]);
  const source = '-f lavfi -i testsrc2=3840x2160:rate=30 -f lavfi -i sine -t 1';
  const encoder = '-c:v libx264 -preset ultrafast -refs 3 -bf 2 -x264-params filler=1';
  const rate = '-b:v 102M -minrate 102M -maxrate 102M -bufsize 8M';
  await ffmpeg(`${source} ${encoder} ${rate}`.split(' '), second);
  await ffmpeg('-stream_loop', '3', '-i', second, '-c', 'copy', whole);
  return readFile(whole);
}

/** The peak of each process's memory during `work`, and how long another member's reads took. */
async function watch(reader, work) {
  const [gateway, media] = [pidOf(stack, 'gateway'), pidOf(stack, 'media')];
  const peaks = { gateway: 0, media: 0 };
  const sampler = setInterval(() => {
    peaks.gateway = Math.max(peaks.gateway, residentBytes(gateway) / MB);
    peaks.media = Math.max(peaks.media, residentBytesWithChildren(media) / MB);
  }, 25);
  const reads = [];
  let isWorking = true;
  const reading = async () => {
    while (isWorking) {
      reads.push(await millisecondsOf(() => reader.call(messages.global)));
      await sleep(25);
    }
  };
  await Promise.all([work().finally(() => (isWorking = false)), reading()]).finally(() =>
    clearInterval(sampler),
  );
  return { ...peaks, p95: percentile(reads, 0.95) };
}

/** Videos are converted one at a time, so one shows the peak. Those that still wait are cancelled. */
async function finishConverting(member, names) {
  const waiting = await stack.sql(
    'SELECT name FROM media.files WHERE name = ANY($1) AND attempts = 0',
    [names],
  );
  const tus = new TusClient(member);
  for (const { name } of waiting) {
    await tus.http('DELETE', `${TusClient.endpoint}/${name}`).expect(204);
  }
  await eventually(async () => {
    const left = await stack.sql('SELECT renditions FROM media.files WHERE name = ANY($1)', [
      names,
    ]);
    expect(new Set(left.map(({ renditions }) => renditions.at(-1)?.type))).toEqual(
      new Set(['video/mp4']),
    );
  });
}

test('twenty 50 MB videos at once, against an idle stack', async () => {
  const video = await makeLargeVideo();
  expect(video.length).toBeGreaterThanOrEqual(50 * MB);
  expect(video.length).toBeLessThanOrEqual(VIDEO_LIMITS.bytes);
  const [member, reader] = [await stack.member(), await stack.user()];
  for (let count = 0; count < 50; count++) {
    await reader.call(messages.sendGlobal, { message: 'Four degrees at the north bay' });
  }

  // Both ways are held against the stack before any upload, since memory is seldom given back.
  const idle = await watch(reader, () => sleep(IDLE_MS));
  const rows = [];
  for (const [way, upload] of Object.entries(WAYS)) {
    let names;
    const uploading = await watch(reader, async () => {
      names = await Promise.all(Array.from({ length: UPLOADS }, () => upload(member, video)));
    });
    const converting = await watch(reader, () => finishConverting(member, names));

    const work = `Twenty 50 MB videos, ${way}`;
    const growth = (what, name, limit) => {
      const [ours, baseline] = [Math.max(uploading[name], converting[name]), idle[name]];
      const target = { text: `Grows by under ${limit} MB`, holds: ours - baseline < limit };
      return { work: `${work}: ${what}`, ours, baseline, unit: 'MB', target };
    };
    rows.push(
      growth('the gateway', 'gateway', 100),
      growth('media with its ffmpeg', 'media', 700),
      { work: `${work}: p95 of other reads`, ours: uploading.p95, baseline: idle.p95, unit: 'ms' },
    );
  }
  printTargets(rows);
});
