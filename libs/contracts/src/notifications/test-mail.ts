import { defineCalls } from '../core/calls';
import { defineErrors } from '../core/errors';
import { Text } from '../core/fields';
import { MessageView } from '../core/replies';
import { NAME_LENGTH } from '../identity/accounts';
import { Email } from '../identity/credentials';

export class TestMailInput {
  @Email() email!: string;
  @Text({ optional: true, nullable: true, max: NAME_LENGTH }) firstName?: string | null;
}

export const testMail = defineCalls('notifications.testMail', {
  send: {
    summary: "Queue the welcome mail to the caller's own address",
    http: 'POST /api/test/welcome-email',
    access: 'user',
    input: TestMailInput,
    output: MessageView,
    rateLimit: { requests: 5, seconds: 3600 },
  },
});

export const testMailErrors = defineErrors({
  not_your_address: [403, 'A test email can only go to your own address.'],
});
