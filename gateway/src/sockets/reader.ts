import {
  type ChatMessageView,
  GLOBAL_ROOM,
  GuestMessageView,
  narrow,
  type RoomChange,
  type ServerFrame,
} from '@coldspot/contracts';
import { type Connection, encodeFrame } from './connection';

export const locationIdOf = (room: number): number | null => (room === GLOBAL_ROOM ? null : room);

/** A change, encoded once for all accounts and once for all guests. */
export interface Delivery {
  message: ChatMessageView | null;
  forAccounts: Buffer;
  forGuests: Buffer;
}

export function toDelivery({ room, messageId, message }: RoomChange): Delivery {
  if (message && room !== GLOBAL_ROOM) {
    const encode = (data: GuestMessageView): Buffer =>
      encodeFrame({ type: 'location_message', data });
    const forGuests = encode(narrow(GuestMessageView, message));
    return { message, forAccounts: encode(message), forGuests };
  }
  const frame = encodeFrame(
    message
      ? { type: 'new_message', data: message }
      : { type: 'message_removed', data: { id: messageId, locationId: locationIdOf(room) } },
  );
  return { message, forAccounts: frame, forGuests: frame };
}

/** One socket in one room. Until it is greeted, what happens in the room is held back for it. */
export class Reader {
  private held: Delivery[] | null = [];
  private knownUpTo = 0;
  /** The count of people in the room that this socket was last told. */
  presence?: number;

  constructor(readonly connection: Connection) {}

  get isGreeted(): boolean {
    return this.held === null;
  }

  /** `knownUpTo` is the newest message in the greeting, which must not be sent a second time. */
  greet(greeting: ServerFrame, knownUpTo = 0): void {
    const held = this.held ?? [];
    this.held = null;
    this.knownUpTo = knownUpTo;
    this.connection.send(greeting);
    for (const delivery of held) this.deliver(delivery);
  }

  /** For when the greeting failed: the next one will cover all that was held. */
  forgetHeld(): void {
    this.held = [];
  }

  deliver(delivery: Delivery): void {
    const { message, forAccounts, forGuests } = delivery;
    const { caller } = this.connection.peer;
    if (this.held) this.held.push(delivery);
    else if (!message || (message.id > this.knownUpTo && !this.blocks(message.userId))) {
      this.connection.send(caller ? forAccounts : forGuests);
    }
  }

  private blocks(userId: string | null): boolean {
    return userId !== null && (this.connection.peer.caller?.blockedIds?.includes(userId) ?? false);
  }
}
