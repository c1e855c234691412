import { site } from '@coldspot/contracts';
import { sharedStack, Socket } from '@coldspot/testing';

/** The calls of the specification's section 7, as it spells them. */
const ROUTES = [
  'GET /api/auth/user',
  'POST /api/auth/login',
  'POST /api/auth/register',
  'POST /api/auth/logout',
  'GET /api/login',
  'POST /api/auth/forgot-password',
  'POST /api/auth/reset-password',
  'GET /api/locations',
  'GET /api/locations/search/{query}',
  'POST /api/locations',
  'PATCH /api/locations/{id}',
  'PUT /api/locations/{id}/coordinates',
  'GET /api/locations/{locationId}/messages',
  'POST /api/locations/{locationId}/messages',
  'GET /api/favorites',
  'GET /api/favorites/check/{locationId}',
  'POST /api/favorites',
  'DELETE /api/favorites/{locationId}',
  'POST /api/objects/upload',
  'PUT /api/profile-photos',
  'PATCH /api/profile',
  'GET /api/user/submissions',
  'POST /api/community-reports',
  'GET /api/chat/messages?limit=50',
  'POST /api/chat/messages',
  'GET /api/users/{username}',
  'GET /api/community-members',
  'GET /api/admin/users',
  'PATCH /api/admin/users/{userId}',
  'DELETE /api/admin/users/{userId}',
  'POST /api/admin/users/{userId}/suspend',
  'POST /api/admin/users/{userId}/ban',
  'POST /api/admin/users/{userId}/warn',
  'POST /api/admin/users/{userId}/restore',
  'GET /api/admin/locations/pending',
  'PATCH /api/admin/locations/{locationId}',
  'DELETE /api/admin/locations/{locationId}',
  'POST /api/admin/locations/{locationId}/approve',
  'POST /api/admin/locations/{locationId}/reject',
  'GET /api/admin/community-reports',
  'PATCH /api/admin/community-reports/{reportId}',
  'POST /api/create-payment-intent',
  'POST /api/upgrade-to-community-member',
  'PATCH /api/cancel-subscription',
  'PATCH /api/reactivate-subscription',
  'GET /api/subscription-status',
  'POST /api/test/welcome-email',
];

const stack = sharedStack();
const withoutNames = (path) => path.replace(/{\w+}/g, '{}').replace(/\?.*/, '');

let documented;
beforeAll(async () => {
  const { paths } = await stack.visitor().call(site.openApi);
  documented = Object.entries(paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((verb) => `${verb.toUpperCase()} ${withoutNames(path)}`),
  );
});

it('answers a path that is no route with no_such_route', async () => {
  const { body } = await stack.visitor().http('POST', '/api/no-such-route').expect(404);
  expect(body.code).toBe('no_such_route');
});

it.each(ROUTES)('%s is served through nginx, and documented', async (route) => {
  const [method, path] = route.split(' ');
  const { status, body } = await stack.visitor().http(method, path.replace(/{\w+}/g, '2000000000'));
  expect(status).toBeLessThan(500);
  expect(body.code).not.toBe('no_such_route');
  expect(documented).toContain(withoutNames(route));
});

it('/ws opens with recent_messages', async () => {
  const socket = await Socket.open(await stack.user());
  try {
    expect(await socket.waitFor('recent_messages')).toEqual(expect.any(Array));
  } finally {
    await socket.close();
  }
});
