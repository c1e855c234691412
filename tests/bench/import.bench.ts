import { setTimeout as sleep } from 'node:timers/promises';
import { imports, search } from '@coldspot/contracts';
import { OwnStack, previewFile } from '@coldspot/testing';
import writeXlsxFile from 'write-excel-file/node';
import { median, millisecondsOf, percentile, printTable } from './figures';

const ROUNDS = 3;
const [SMALL, LARGE] = [2000, 20_000];

/** Spread over Europe, and all different, so that no look-up is shared between rows. */
const places = (count) =>
  Array.from({ length: count }, (_, index) => ({
    name: `Plage de l’étang ${index}`,
    text: 'A gravel beach by the old mill, with steps and room to park.',
    lat: Number((40 + ((index * 0.618034) % 1) * 25).toFixed(6)),
    lon: Number((-8 + ((index * 0.414214) % 1) * 40).toFixed(6)),
  }));

const HEADER = ['name', 'description', 'lat', 'lon'];
const WRITERS = {
  CSV: (list) => [HEADER, ...list.map(Object.values)].map((cells) => cells.join(';')).join('\n'),
  xlsx: (list) => writeXlsxFile([HEADER, ...list.map(Object.values)]).toBuffer(),
  GeoJSON: (list) =>
    JSON.stringify({
      type: 'FeatureCollection',
      features: list.map(({ name, text, lat, lon }) => ({
        type: 'Feature',
        properties: { name, description: text },
        geometry: { type: 'Point', coordinates: [lon, lat] },
      })),
    }),
  KML: (list) =>
    `<kml>${list.map(({ name, text, lat, lon }) => `<Placemark><name>${name}</name><description><![CDATA[<p>${text}</p>]]></description><Point><coordinates>${lon},${lat}</coordinates></Point></Placemark>`).join('\n')}</kml>`,
  GPX: (list) =>
    `<gpx>${list.map(({ name, text, lat, lon }) => `<wpt lat="${lat}" lon="${lon}"><name>${name}</name><desc>${text}</desc></wpt>`).join('\n')}</gpx>`,
};

let stack;
beforeAll(async () => {
  stack = await OwnStack.start();
});
afterAll(() => stack.stop());

/** Times a preview, and the reads that another member makes of the same service meanwhile. */
async function timePreview(member, reader, file, count) {
  const reads = [];
  let batch;
  let isReading = true;
  const reading = (async () => {
    while (isReading) {
      reads.push(await millisecondsOf(() => reader.call(search.list, { limit: 20 })));
      await sleep(50);
    }
  })();
  const took = await millisecondsOf(async () => (batch = await previewFile(member, file))).finally(
    () => (isReading = false),
  );
  await reading;
  expect(batch.counts.ready + batch.counts.problem).toBe(count);
  await member.call(imports.undo, { id: batch.id });
  return { took, reads };
}

test('previewing a file', async () => {
  const [member, reader] = [await stack.member(), await stack.user()];
  const table = [];
  for (const [format, write] of Object.entries(WRITERS)) {
    const files = [await write(places(SMALL)), await write(places(LARGE))];
    const [small, large] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      small.push(await timePreview(member, reader, files[0], SMALL));
      large.push(await timePreview(member, reader, files[1], LARGE));
    }
    const [few, many] = [small, large].map((runs) => median(runs.map(({ took }) => took)) / 1000);
    const reads = large.flatMap((run) => run.reads);
    const waits = [percentile(reads, 0.95), Math.max(...reads)].map(
      (wait) => `${wait.toFixed(0)} ms`,
    );
    table.push([
      format,
      `${few.toFixed(1)} s`,
      `${many.toFixed(1)} s`,
      `${(many / few).toFixed(1)}×`,
      ...waits,
    ]);
  }
  printTable(
    ['Format', '2,000 rows', '20,000 rows', 'Ratio', 'Other reads, p95', 'Slowest'],
    table,
  );
});
