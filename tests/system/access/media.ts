import { fileName, TUS_CONTENT_TYPE, TUS_VERSION, uploads } from '@coldspot/contracts';
import { makePhoto, TusClient } from '@coldspot/testing';
import { people, signedIn } from './roles';

const TUS = { 'Tus-Resumable': TUS_VERSION };
const submitterAlone = (ok) => [401, 403, 403, ok, 403, 403];
const begunUpload = async () => ({
  name: fileName(await new TusClient(people.submitter).create(100)),
});
const storedPhoto = async () => ({
  name: fileName(await people.submitter.upload(await makePhoto())),
});

export const mediaRoutes = {
  'POST /api/objects/upload': [{ statuses: signedIn() }],
  'PUT /api/objects/upload/:name': [
    {
      statuses: submitterAlone(200),
      input: async () => ({
        name: (await people.submitter.call(uploads.start)).uploadURL.split('/').pop(),
      }),
      bytes: makePhoto,
    },
  ],
  'OPTIONS /api/objects/upload/resumable': [{ statuses: signedIn(204) }],
  'POST /api/objects/upload/resumable': [
    { statuses: signedIn(201), headers: { ...TUS, 'Upload-Length': '100' } },
  ],
  'HEAD /api/objects/upload/resumable/:name': [
    { statuses: submitterAlone(200), input: begunUpload, headers: TUS },
  ],
  'PATCH /api/objects/upload/resumable/:name': [
    {
      statuses: submitterAlone(204),
      input: begunUpload,
      headers: { ...TUS, 'Upload-Offset': '0', 'Content-Type': TUS_CONTENT_TYPE },
      bytes: () => Buffer.alloc(10),
    },
  ],
  'DELETE /api/objects/upload/resumable/:name': [
    { statuses: submitterAlone(204), input: begunUpload, headers: TUS },
  ],
  'GET /objects/:name': [{ statuses: signedIn(), input: storedPhoto }],
  'GET /objects/:name/status': [{ statuses: signedIn(), input: storedPhoto }],
};
