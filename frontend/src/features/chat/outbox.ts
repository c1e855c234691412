import { ApiError, isRecord } from '@coldspot/contracts';
import { newKey } from '../../lib/api/idempotency';
import { readStored, store } from '../../lib/storage';
import type { Message } from './timeline';
import { Watched } from './watched';

export interface Draft {
  message: string;
  photos: string[];
  videos: string[];
}

/** All that is sent. It never changes, so a resend is the same request. */
export interface Letter extends Draft {
  /** Also its `Idempotency-Key`. */
  clientId: string;
  /** Only a guest's. */
  userName?: string;
}

export interface Unsent {
  letter: Letter;
  failed: boolean;
  error?: Error;
}

interface OutboxState {
  unsent: Unsent[];
  /** The last message that the server acknowledged. */
  lastSent: Message | null;
}

export interface Courier {
  post: (letter: Letter) => Promise<Message>;
  onSent: () => void;
  onFailed: (error: Error) => void;
}

/** In the form of a UUID, as the contract asks. */
const newClientId = (): string =>
  newKey().replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12})/, '$1-$2-4$3-8$4-$5');

const isLetter = (value: unknown): value is Letter =>
  isRecord(value) &&
  typeof value.clientId === 'string' &&
  typeof value.message === 'string' &&
  Array.isArray(value.photos) &&
  Array.isArray(value.videos);

function storedLetters(key: string): Letter[] {
  const stored = readStored(key);
  return Array.isArray(stored) ? stored.filter(isLetter) : [];
}

/** The fault is in this message, and says nothing of those behind it. */
export const isRefusal = (error: Error): boolean =>
  error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 429;

/** One person's messages on their way to one room: sent one at a time, and kept until they arrive. */
export class Outbox extends Watched<OutboxState> {
  private isPosting = false;

  constructor(
    private readonly key: string,
    private readonly courier: Courier,
  ) {
    // After a reload, the writer decides whether an old message still holds.
    const unsent = storedLetters(key).map((letter) => ({ letter, failed: true }));
    super({ unsent, lastSent: null });
  }

  send(draft: Draft, userName?: string): Promise<void> {
    const letter = { ...draft, userName, clientId: newClientId() };
    // Storage is read afresh, because another tab may have letters there too.
    store(this.key, [...storedLetters(this.key), letter]);
    this.update({ unsent: [...this.state.unsent, { letter, failed: false }] });
    return this.postAll();
  }

  retry(clientId: string): Promise<void> {
    this.mark(({ letter }) => letter.clientId === clientId, { failed: false });
    return this.postAll();
  }

  discard(clientId: string): void {
    const others = storedLetters(this.key).filter((letter) => letter.clientId !== clientId);
    store(this.key, others.length > 0 ? others : undefined);
    this.update({ unsent: this.state.unsent.filter(({ letter }) => letter.clientId !== clientId) });
  }

  /** A message that shows in the room has arrived, even if its reply was lost. */
  confirm(messages: Message[]): void {
    for (const { letter } of this.state.unsent) {
      const arrived = messages.find(({ clientId }) => clientId === letter.clientId);
      if (!arrived) continue;
      this.discard(letter.clientId);
      this.update({ lastSent: arrived });
    }
  }

  private mark(matches: (each: Unsent) => boolean, mark: Omit<Unsent, 'letter'>): void {
    const marked = (each: Unsent): Unsent =>
      matches(each) ? { letter: each.letter, ...mark } : each;
    this.update({ unsent: this.state.unsent.map(marked) });
  }

  private async postAll(): Promise<void> {
    const next = this.state.unsent.find(({ failed }) => !failed);
    if (this.isPosting || !next) return;
    this.isPosting = true;
    await this.post(next.letter);
    this.isPosting = false;
    await this.postAll();
  }

  private async post(letter: Letter): Promise<void> {
    try {
      this.update({ lastSent: await this.courier.post(letter) });
      this.discard(letter.clientId);
      this.courier.onSent();
    } catch (thrown) {
      if (!this.state.unsent.some((each) => each.letter === letter)) return;
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      // Those behind it stop too, or they would overtake it.
      const stops = (each: Unsent): boolean =>
        each.letter === letter || (!each.failed && !isRefusal(error));
      this.mark(stops, { failed: true, error });
      this.courier.onFailed(error);
    }
  }
}
