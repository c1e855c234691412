import { anyone, signedIn } from './roles';

const unknownLink = () => ({ token: 'unknown' });

export const notificationsRoutes = {
  'GET /api/notifications': [{ statuses: signedIn() }],
  'GET /api/notifications/unread': [{ statuses: signedIn() }],
  'POST /api/notifications/read': [{ statuses: signedIn() }],
  'POST /api/notifications/:id/read': [
    { statuses: signedIn(404), input: () => ({ id: 2 ** 31 - 1 }) },
  ],
  'GET /api/notifications/preferences': [{ statuses: signedIn() }],
  'PUT /api/notifications/preferences/:topic': [
    { statuses: signedIn(), input: () => ({ topic: 'submissions', mail: true }) },
  ],
  'GET /api/unsubscribe/:token': [{ statuses: anyone(302), input: unknownLink }],
  'GET /api/unsubscribe/:token/preference': [{ statuses: anyone(400), input: unknownLink }],
  'POST /api/unsubscribe/:token': [{ statuses: anyone(400), input: unknownLink }],
  'POST /api/test/welcome-email': [
    { statuses: signedIn(), input: ({ user }) => ({ email: user?.email }) },
    { statuses: signedIn(403), input: () => ({ email: 'someone.else@example.com' }) },
  ],
};
