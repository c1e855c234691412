import { type Caller, generalErrors, spots } from '@coldspot/contracts';
import { CallClient } from '@coldspot/platform';
import { Injectable } from '@nestjs/common';
import { ChatSettings } from '../config';

@Injectable()
export class RoomAccess {
  constructor(
    private readonly calls: CallClient,
    private readonly settings: ChatSettings,
  ) {}

  /** A location's chat is open to whoever can see the location, which locations alone decides. */
  async assertOpen(locationId: number, caller: Caller | null): Promise<void> {
    if (!caller && !this.settings.GUEST_CHAT) throw generalErrors.sign_in_required();
    await this.calls.send(spots.get, { id: locationId }, { caller });
  }
}
