import {
  type ImportState,
  imports,
  type ImportView,
  type PreviewImportInput,
} from '@coldspot/contracts';
import { type Client, succeeded } from './client';
import { eventually } from './eventually';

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
