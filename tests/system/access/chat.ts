import { messages } from '@coldspot/contracts';
import {
  approvedLocation,
  hiddenFromOthers,
  owners,
  pendingLocation,
  people,
  signedIn,
  staff,
} from './roles';

const message = { message: 'Anyone going at nine?' };
const inRoomOf = (location) => async () => ({ locationId: (await location()).id, ...message });
const locationRoom = (ok) => [
  { statuses: signedIn(ok), input: inRoomOf(approvedLocation) },
  { statuses: hiddenFromOthers(ok), input: inRoomOf(pendingLocation) },
];

export const chatRoutes = {
  'GET /api/chat/messages': [{ statuses: signedIn() }],
  'POST /api/chat/messages': [{ statuses: signedIn(201), input: () => message }],
  'DELETE /api/chat/messages/:id': [
    {
      statuses: owners(204),
      input: async () => ({ id: (await people.submitter.call(messages.sendGlobal, message)).id }),
    },
  ],
  'DELETE /api/admin/users/:userId/messages': [
    { statuses: staff(), input: () => ({ userId: people.submitter.user.id }) },
  ],
  'GET /api/locations/:locationId/messages': locationRoom(200),
  'POST /api/locations/:locationId/messages': locationRoom(201),
  'GET /api/locations/:locationId/messages/stats': locationRoom(200),
};
