import { uniqueEmail } from '@coldspot/testing';
import { anyone, people, signedIn } from './roles';

const newcomer = () => ({ email: uniqueEmail(), password: 'a password' });

export const identityRoutes = {
  'POST /api/auth/register': [{ statuses: anyone(201), input: newcomer, spends: true }],
  'POST /api/auth/login': [
    {
      statuses: anyone(),
      input: () => ({ email: people.user.user.email, password: people.user.password }),
      spends: true,
    },
  ],
  'POST /api/auth/logout': [{ statuses: anyone(), spends: true }],
  'GET /api/auth/user': [{ statuses: signedIn() }],
  'POST /api/auth/forgot-password': [{ statuses: anyone(), input: newcomer }],
  'POST /api/auth/reset-password': [
    { statuses: anyone(400), input: () => ({ token: 'unknown', password: 'a password' }) },
  ],
  'POST /api/upgrade-to-community-member': [{ statuses: signedIn(), spends: true }],
};
