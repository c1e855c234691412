import { defineCalls } from '../core/calls';
import { defineErrors } from '../core/errors';
import { defineEvents } from '../core/events';
import { OneOf, SerialId, Text, TextList, Time } from '../core/fields';
import { type Language, LANGUAGES } from '../core/languages';
import { PageInput } from '../core/paging';
import { CountView } from '../core/replies';
import { UserRef } from '../identity/accounts';
import { NOTICE_TOPICS, type NoticeTopic } from './preferences';

export const NOTIFICATIONS_KEPT_DAYS = 180;

export class InboxInput extends PageInput {
  @OneOf(LANGUAGES, { optional: true, description: "By default, the account's" })
  language?: Language;
}

export class NotificationRef {
  @SerialId() id!: number;
}

export class NotificationView extends NotificationRef {
  @Text({ description: 'Such as spots.approved' }) kind!: string;
  @OneOf(NOTICE_TOPICS) topic!: NoticeTopic;
  @Text() title!: string;
  @TextList() paragraphs!: string[];
  @Text({ description: 'A path on this site' }) link!: string;
  @Time({ nullable: true }) readAt!: string | null;
  @Time() createdAt!: string;
}

export class ReadAllInput {
  @SerialId({ optional: true, description: 'Leaves what has come in since this one unread' })
  upToId?: number;
}

export const inbox = defineCalls('notifications.inbox', {
  list: {
    summary: "The caller's notifications, latest first",
    http: 'GET /api/notifications',
    access: 'user',
    input: InboxInput,
    output: [NotificationView],
    paged: true,
  },
  unread: {
    summary: 'How many notifications the caller has not read',
    http: 'GET /api/notifications/unread',
    access: 'user',
    output: CountView,
  },
  read: {
    summary: 'Mark a notification as read. Harmless to repeat.',
    http: 'POST /api/notifications/:id/read',
    access: 'user',
    whileSuspended: true,
    input: NotificationRef,
    output: CountView,
  },
  readAll: {
    summary: 'Mark every notification as read',
    http: 'POST /api/notifications/read',
    access: 'user',
    whileSuspended: true,
    input: ReadAllInput,
    output: CountView,
  },
});

export const inboxBroadcasts = defineEvents('notifications', { inboxChanged: UserRef });

export const inboxErrors = defineErrors({
  notification_not_found: [404, 'This notification does not exist.'],
});
