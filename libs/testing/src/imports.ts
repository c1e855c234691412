import {
  type ImportState,
  imports,
  type ImportView,
  type PreviewImportInput,
} from '@coldspot/contracts';
import { type Client, succeeded } from './client';
import { eventually } from './eventually';
import { uniqueWord } from './unique';

/** A CSV file of spots, which a search for `q` finds. */
export function clubFile(count: number): { q: string; file: string } {
  const q = uniqueWord();
  const rows = Array.from(
    { length: count },
    (_, index) => `${q} ${index},${51 + index / 10_000},-114.07`,
  );
  return { q, file: ['name,lat,lon', ...rows].join('\n') };
}

export async function previewFile(
  client: Client,
  file: string | Buffer,
  input: PreviewImportInput = {},
): Promise<ImportView> {
  const request = client.request(imports.preview, input).type('application/octet-stream');
  return succeeded(await request.send(Buffer.from(file))).body as ImportView;
}

export function importReaches(client: Client, id: number, state: ImportState): Promise<ImportView> {
  return eventually(async () => {
    const batch = await client.call(imports.get, { id });
    if (batch.state !== state) throw new Error(`The import is ${batch.state}, not ${state}`);
    return batch;
  }, 120_000);
}

/** An import that waits for its verdict. */
export async function submittedImport(client: Client, file: string | Buffer): Promise<ImportView> {
  const { id } = await previewFile(client, file, { filename: 'club.csv' });
  await client.call(imports.commit, { id });
  return importReaches(client, id, 'submitted');
}
