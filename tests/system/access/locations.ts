import { conditions, hazards } from '@coldspot/contracts';
import {
  staff,
  anyone,
  approvedLocation as approved,
  hiddenFromOthers,
  members,
  owners,
  pendingLocation as pending,
  people,
  plus,
  signedIn,
} from './roles';

const point = { latitude: 12.5, longitude: 12.5 };
const favoriteOf = (make) => async () => ({ locationId: (await make()).id });
const reported = (call, input) => async () => ({
  id: (await people.submitter.call(call, { ...(await approved()), ...input })).id,
});
const [reading, weir] = [{ waterTemp: 4 }, { kind: 'weir' }];

export const locationsRoutes = {
  'GET /api/locations': [{ statuses: anyone() }],
  'GET /api/locations/search/:query': [{ statuses: anyone(), input: () => ({ query: 'lake' }) }],
  'GET /api/map': [{ statuses: anyone() }],
  'GET /api/map/:z/:x/:y': [{ statuses: anyone(), input: () => ({ z: 0, x: 0, y: 0 }) }],
  'GET /api/geocode': [{ statuses: anyone(), input: () => ({ q: 'Banff' }) }],
  'GET /api/geocode/reverse': [{ statuses: anyone(), input: () => ({ lat: 51, lon: -114 }) }],
  'GET /api/user/submissions': [{ statuses: signedIn() }],
  'GET /api/user/submissions/count': [{ statuses: signedIn() }],
  'POST /api/locations': [
    { statuses: members(201), input: () => ({ name: 'Cove', comment: 'Cold', ...point }) },
  ],
  'GET /api/locations/:id': [
    { statuses: anyone(), input: approved },
    { statuses: [404, 404, 404, 200, 200, 200], input: pending },
  ],
  'GET /api/locations/:id/weather': [
    { statuses: signedIn(), input: approved },
    { statuses: hiddenFromOthers(), input: pending },
  ],
  'PATCH /api/locations/:id': [
    { statuses: owners(), input: plus(approved, { name: 'Renamed' }) },
    { statuses: hiddenFromOthers(), input: plus(pending, { name: 'Renamed' }) },
  ],
  'PUT /api/locations/:id/coordinates': [
    { statuses: owners(), input: plus(approved, point) },
    { statuses: hiddenFromOthers(), input: plus(pending, point) },
  ],
  'DELETE /api/locations/:id': [
    { statuses: owners(204), input: approved },
    { statuses: hiddenFromOthers(204), input: pending },
  ],

  'GET /api/locations/:id/conditions': [
    { statuses: signedIn(), input: approved },
    { statuses: hiddenFromOthers(), input: pending },
  ],
  'GET /api/locations/:id/conditions/year': [
    { statuses: signedIn(), input: approved },
    { statuses: hiddenFromOthers(), input: pending },
  ],
  'POST /api/locations/:id/conditions': [
    { statuses: signedIn(201), input: plus(approved, reading) },
    { statuses: signedIn(404), input: plus(pending, reading) },
  ],
  'DELETE /api/conditions/:id': [
    { statuses: owners(204), input: reported(conditions.report, reading) },
  ],
  'GET /api/locations/:id/hazards': [
    { statuses: anyone(), input: approved },
    { statuses: [404, 404, 404, 200, 200, 200], input: pending },
  ],
  'POST /api/locations/:id/hazards': [
    { statuses: members(201), input: plus(approved, weir) },
    { statuses: members(404), input: plus(pending, weir) },
  ],
  'PUT /api/hazards/:id/verdict': [
    {
      statuses: [401, 403, 200, 403, 200, 200],
      input: plus(reported(hazards.report, weir), { verdict: 'confirm' }),
    },
  ],
  'DELETE /api/hazards/:id': [{ statuses: owners(204), input: reported(hazards.report, weir) }],

  'GET /api/favorites': [{ statuses: signedIn() }],
  'GET /api/favorites/check/:locationId': [
    { statuses: signedIn(), input: favoriteOf(approved) },
    { statuses: hiddenFromOthers(), input: favoriteOf(pending) },
  ],
  'POST /api/favorites': [
    { statuses: signedIn(201), input: favoriteOf(approved) },
    { statuses: hiddenFromOthers(201), input: favoriteOf(pending) },
  ],
  'DELETE /api/favorites/:locationId': [{ statuses: signedIn(204), input: favoriteOf(approved) }],

  'GET /api/admin/locations/pending': [{ statuses: staff() }],
  'GET /api/admin/locations/pending/count': [{ statuses: staff() }],
  'POST /api/admin/locations/:id/approve': [{ statuses: staff(), input: pending }],
  'POST /api/admin/locations/:id/reject': [
    { statuses: staff(), input: plus(pending, { rejectionReason: 'Private land' }) },
  ],
  'PATCH /api/admin/locations/:id': [{ statuses: staff(), input: plus(approved, point) }],
  'DELETE /api/admin/locations/:id': [{ statuses: staff(204), input: approved }],
};
