import { Caller } from '../core/caller';
import { defineCalls } from '../core/calls';
import { defineErrors } from '../core/errors';
import { Flag, Nested, Text, Time } from '../core/fields';
import { UserView } from './accounts';
import { Email, Password } from './credentials';

export const SESSION_HOURS = { remembered: 30 * 24, browser: 24 } as const;

export class SignInInput {
  @Email() email!: string;
  @Password() password!: string;
  @Flag({ optional: true, description: 'Stay signed in for 30 days' }) rememberMe?: boolean;
}

export class OpenedSessionView {
  /** The cookie's value. Only its hash is stored. */
  @Text() token!: string;
  @Time() expiresAt!: string;
  @Nested(UserView) user!: UserView;
}

export class SessionInput {
  @Text({ min: 64, max: 64 }) tokenHash!: string;
}

export class SessionCheckView {
  @Nested(Caller, { nullable: true }) caller!: Caller | null;
}

export const sessions = defineCalls('identity.sessions', {
  open: {
    summary: 'Check a password and start a session',
    access: 'internal',
    input: SignInInput,
    output: OpenedSessionView,
  },
  check: {
    summary: 'Whose session this is, if it is still valid',
    access: 'internal',
    input: SessionInput,
    output: SessionCheckView,
  },
  close: { summary: 'End a session', access: 'internal', input: SessionInput, transaction: true },
});

export const sessionErrors = defineErrors({
  wrong_credentials: [401, 'Please check your email and password.'],
});
