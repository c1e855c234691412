import { defineCalls } from '../core/calls';
import { defineErrors } from '../core/errors';
import { Flag, OneOf, Text } from '../core/fields';

/** Mail on these is always sent. */
const REQUIRED_TOPICS = ['account', 'gifts'] as const;
const OPTIONAL_TOPICS = [
  'submissions',
  'dipReminders',
  'dipChanges',
  'followedSpots',
  'reports',
] as const;
export const NOTICE_TOPICS = [...OPTIONAL_TOPICS, ...REQUIRED_TOPICS] as const;

export type OptionalTopic = (typeof OPTIONAL_TOPICS)[number];
export type NoticeTopic = (typeof NOTICE_TOPICS)[number];

export function isOptionalTopic(topic: string): topic is OptionalTopic {
  return OPTIONAL_TOPICS.some((each) => each === topic);
}

export class PreferenceInput {
  @OneOf(NOTICE_TOPICS) topic!: NoticeTopic;
  @Flag({ description: 'Whether to send mail. The inbox gets every notice.' }) mail!: boolean;
}

export class PreferenceView extends PreferenceInput {
  @Flag({ description: 'Its mail can be turned off' }) optional!: boolean;
}

export class UnsubscribeInput {
  @Text({ min: 1, max: 200, description: 'From the link in a mail' }) token!: string;
}

export const preferences = defineCalls('notifications.preferences', {
  list: {
    summary: 'What the caller gets mail about',
    http: 'GET /api/notifications/preferences',
    access: 'user',
    output: [PreferenceView],
  },
  set: {
    summary: 'Turn the mail on an optional topic on or off',
    http: 'PUT /api/notifications/preferences/:topic',
    access: 'user',
    whileSuspended: true,
    input: PreferenceInput,
    output: PreferenceView,
  },
  ofLink: {
    summary: 'The preference that an unsubscribe link stands for. Changes nothing.',
    http: 'GET /api/unsubscribe/:token/preference',
    access: 'public',
    input: UnsubscribeInput,
    output: PreferenceView,
  },
  unsubscribe: {
    summary: "Stop one topic's mail, with no sign-in (RFC 8058). Harmless to repeat.",
    http: 'POST /api/unsubscribe/:token',
    access: 'public',
    whileSuspended: true,
    input: UnsubscribeInput,
    output: PreferenceView,
    ignoresBody: true,
  },
});

export const unsubscribeLinks = defineCalls('gateway.unsubscribeLinks', {
  open: {
    summary: 'Redirects to the page that asks whether to unsubscribe. Changes nothing.',
    http: 'GET /api/unsubscribe/:token',
    access: 'public',
    input: UnsubscribeInput,
  },
});

export const unsubscribePage = (token: string): string =>
  `/unsubscribe?token=${encodeURIComponent(token)}`;

export const preferenceErrors = defineErrors({
  mail_required: [400, 'Mail on this topic cannot be turned off.'],
  invalid_unsubscribe_link: [400, 'This unsubscribe link is incomplete or no longer valid.'],
});
