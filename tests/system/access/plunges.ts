import { plunges } from '@coldspot/contracts';
import { approvedLocation, hiddenFromOthers, pendingLocation, people, signedIn } from './roles';

const at = (make) => async () => ({ locationId: (await make()).id });
const logged = async () => ({
  id: (await people.submitter.call(plunges.log, await at(approvedLocation)())).id,
});
const ownerAlone = (ok) => [401, 404, 404, ok, 404, 404];

export const plungeRoutes = {
  'GET /api/plunges': [{ statuses: signedIn() }],
  'GET /api/plunges/span': [{ statuses: signedIn() }],
  'POST /api/plunges': [
    { statuses: signedIn(201), input: at(approvedLocation) },
    { statuses: hiddenFromOthers(201), input: at(pendingLocation) },
  ],
  'PATCH /api/plunges/:id': [{ statuses: ownerAlone(200), input: logged }],
  'DELETE /api/plunges/:id': [{ statuses: ownerAlone(204), input: logged }],
};
