import { uploads } from '@coldspot/contracts';
import { makePhoto } from '@coldspot/testing';
import { people, signedIn } from './roles';

export const mediaRoutes = {
  'POST /api/objects/upload': [{ statuses: signedIn() }],
  'PUT /api/objects/upload/:name': [
    {
      statuses: [401, 403, 403, 200, 403],
      input: async () => ({
        name: (await people.submitter.call(uploads.start)).uploadURL.split('/').pop(),
      }),
      bytes: makePhoto,
    },
  ],
  'GET /objects/:name': [
    {
      statuses: signedIn(),
      input: async () => ({
        name: (await people.submitter.upload(await makePhoto())).split('/').pop(),
      }),
    },
  ],
};
