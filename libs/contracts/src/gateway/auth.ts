import { defineCalls } from '../core/calls';
import { Text } from '../core/fields';
import { MessageView } from '../core/replies';
import { RegisterInput, UserView } from '../identity/accounts';
import { ResetPasswordInput } from '../identity/password-resets';
import { SignInInput } from '../identity/sessions';

/** Wrong passwords for one account, before further tries are refused. */
export const FAILED_SIGN_IN_LIMITS = {
  fromOneNetwork: { requests: 20, seconds: 900 },
  fromAnywhere: { requests: 100, seconds: 900 },
} as const;

export class StartSignInInput {
  @Text({ optional: true, max: 2000, description: 'A path on this site to open afterwards' })
  returnTo?: string;
}

/** The path itself if it stays on this site, and otherwise the home page. */
export function sameSitePath(path: string | null | undefined): string {
  // Browsers read a backslash as a slash and drop tabs, so `/\host` and `/<tab>/host` leave the site.
  return path && /^\/(?!\/)[^\\\p{Cc}]*$/u.test(path) ? path : '/';
}

export const auth = defineCalls('gateway.auth', {
  register: {
    summary: 'Create an account and sign in',
    http: 'POST /api/auth/register',
    access: 'public',
    input: RegisterInput,
    output: UserView,
    creates: true,
    rateLimit: { requests: 30, seconds: 3600 },
  },
  signIn: {
    summary: 'Sign in, and receive the session cookie',
    http: 'POST /api/auth/login',
    access: 'public',
    input: SignInInput,
    output: UserView,
    rateLimit: { requests: 60, seconds: 900 },
  },
  signOut: {
    summary: 'End the session',
    http: 'POST /api/auth/logout',
    access: 'public',
    output: MessageView,
  },
  resetPassword: {
    summary: 'Set a new password, and end every session of the account',
    http: 'POST /api/auth/reset-password',
    access: 'public',
    input: ResetPasswordInput,
    output: MessageView,
    rateLimit: { requests: 20, seconds: 900 },
  },
  startSignIn: {
    summary: 'Redirect to the sign-in page',
    http: 'GET /api/login',
    access: 'public',
    input: StartSignInInput,
  },
});

/** Readable by the page, unlike the session's own cookie, so a visitor need not ask who they are. */
export const SIGNED_IN_COOKIE = 'coldspot_signed_in';

/** Names the account that a request was written for. Under any other, it gets 401. */
export const ACCOUNT_HEADER = 'Coldspot-Account';
