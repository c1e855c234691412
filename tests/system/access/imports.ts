import { previewFile, submittedImport, uniqueWord } from '@coldspot/testing';
import { hiddenFromOthers, members, people, plus, signedIn, staff } from './roles';

const file = () => Buffer.from(`name,lat,lon\n${uniqueWord()},51.1,-114.2`);
const previewed = async () => ({ id: (await previewFile(people.submitter, file())).id });
const submit = async () => ({ id: (await submittedImport(people.submitter, file())).id });

/** An import takes a second or two to read and commit, so roles that cannot change it share one. */
function sharedUntil(make, ...spenders) {
  let made;
  return async (client) => {
    const input = await (made ??= make());
    if (spenders.some((role) => people[role] === client)) made = undefined;
    return input;
  };
}

const submitted = sharedUntil(submit);
// One preview for each route, since only a member's latest few are kept.
const reads = () => [
  { statuses: [401, 404, 404, 200, 404, 404], input: sharedUntil(previewed) },
  { statuses: hiddenFromOthers(), input: submitted },
];
const waiting = sharedUntil(submit, 'moderator', 'admin');

export const importRoutes = {
  'POST /api/imports': [{ statuses: members(201), bytes: file }],
  'GET /api/imports': [{ statuses: signedIn() }],
  'GET /api/imports/:id': reads(),
  'GET /api/imports/:id/rows': reads(),
  'GET /api/imports/:id/map': reads(),
  'PATCH /api/imports/:id/rows/:row': [
    {
      statuses: [401, 404, 404, 200, 404, 404],
      input: plus(sharedUntil(previewed), { row: 2, leftOut: true }),
    },
  ],
  'POST /api/imports/:id/commit': [
    { statuses: [401, 403, 404, 200, 404, 404], input: sharedUntil(previewed, 'submitter') },
  ],
  'DELETE /api/imports/:id': [
    { statuses: [401, 404, 404, 204, 404, 404], input: sharedUntil(previewed, 'submitter') },
  ],

  'GET /api/admin/imports': [{ statuses: staff() }],
  'GET /api/admin/imports/count': [{ statuses: staff() }],
  'POST /api/admin/imports/:id/approve': [{ statuses: staff(), input: waiting }],
  'POST /api/admin/imports/:id/reject': [
    {
      statuses: staff(),
      input: async (client) => ({ ...(await waiting(client)), rejectionReason: 'Pools' }),
    },
  ],

  'GET /api/locations/export': [{ statuses: signedIn(), input: () => ({ scope: 'favorites' }) }],
  'GET /api/plunges/export': [{ statuses: signedIn() }],
  'POST /api/plunges/import': [
    { statuses: signedIn(), bytes: () => Buffer.from('at,locationName') },
  ],
};
