import {
  CHAT_LIMITS,
  type ChatMessageView,
  type GuestMessageView,
  type Page,
} from '@coldspot/contracts';

/** A guest is sent no account ids and no files. */
export type Message = GuestMessageView & Partial<ChatMessageView>;

/** What a reader holds of one room. */
export interface Timeline {
  /** Oldest first. */
  messages: Message[];
  /** A reply that was already on its way must not bring these back. */
  removed: ReadonlySet<number>;
  /** The id from which history is held; 0 for all of it, and null before the first page. */
  start: number | null;
  /** Nothing is missing up to this id. A message that came alone says nothing of those before it. */
  readUpTo: number;
  /** The cursor of the page before `start`. */
  earlier: string | null;
}

export const EMPTY_TIMELINE: Timeline = {
  messages: [],
  removed: new Set(),
  start: null,
  readUpTo: 0,
  earlier: null,
};

export const newestId = (messages: Message[]): number =>
  messages.reduce((newest, { id }) => Math.max(newest, id), 0);

export function withMessages(timeline: Timeline, incoming: Message[]): Timeline {
  const byId = new Map([...timeline.messages, ...incoming].map((each) => [each.id, each]));
  const { start, removed } = timeline;
  const kept = [...byId.values()].filter(({ id }) => id >= (start ?? 0) && !removed.has(id));
  return { ...timeline, messages: kept.sort((a, b) => a.id - b.id) };
}

function keeping(timeline: Timeline, keep: (message: Message) => boolean): Timeline {
  return { ...timeline, messages: timeline.messages.filter(keep) };
}

export function withoutMessage(timeline: Timeline, id: number): Timeline {
  const removed = new Set(timeline.removed).add(id);
  return keeping({ ...timeline, removed }, (message) => message.id !== id);
}

/** Leaves no mark, because the messages return if the block is lifted. */
export function withoutAuthor(timeline: Timeline, userId: string): Timeline {
  return keeping(timeline, (message) => message.userId !== userId);
}

/** Adds the latest page, or the one before those already held. */
export function withPage(timeline: Timeline, { items, next }: Page<Message>): Timeline {
  const oldest = items.length > 0 ? Math.min(...items.map(({ id }) => id)) : timeline.start;
  const start = next === null ? 0 : (oldest ?? 0);
  const readUpTo = Math.max(timeline.readUpTo, newestId(items));
  return withMessages({ ...timeline, start, readUpTo, earlier: next }, items);
}

/** A stretch of history to read again: all that follows `after`. */
interface Stretch {
  after: number;
  /** The newest id held as the read began. Later ones may be too new to be in its reply. */
  heldUpTo: number;
}

export function wholeStretch({ start, messages }: Timeline): Stretch {
  return { after: Math.max((start ?? 0) - 1, 0), heldUpTo: newestId(messages) };
}

/** What may be missing, and about a page before it, so that a poll also notices removals. */
export function latestStretch(timeline: Timeline): Stretch {
  const whole = wholeStretch(timeline);
  const certain = timeline.messages.filter(({ id }) => id <= timeline.readUpTo);
  return { ...whole, after: certain.at(-CHAT_LIMITS.recentMessages)?.id ?? whole.after };
}

/** Takes the server's word for a stretch: what it no longer lists was removed, or is blocked. */
export function withStretch(timeline: Timeline, stretch: Stretch, found: Message[]): Timeline {
  const outside = keeping(timeline, ({ id }) => id <= stretch.after || id > stretch.heldUpTo);
  const readUpTo = Math.max(timeline.readUpTo, newestId(found));
  return withMessages({ ...outside, readUpTo }, found);
}
