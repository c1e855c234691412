import { admins, signedIn } from './roles';

export const paymentsRoutes = {
  'GET /api/gifts': [{ statuses: signedIn() }],
  'GET /api/admin/giving': [{ statuses: admins() }],
};
