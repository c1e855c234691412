import {
  DEFAULT_TILE_URL,
  type HealthView,
  SERVICE_NAMES,
  site,
  type SiteConfigView,
} from '@coldspot/contracts';
import { CallClient } from '@coldspot/platform';
import { Controller, Res } from '@nestjs/common';
import type { Response } from 'express';
import { GatewaySettings } from '../config';
import { Serves } from '../http/serves';

@Controller()
export class SiteController {
  constructor(
    private readonly calls: CallClient,
    private readonly settings: GatewaySettings,
  ) {}

  @Serves(site.config)
  config(): SiteConfigView {
    const { PUBLIC_URL, TILE_URL, OFFLINE, PASSWORD_MIN_LENGTH, GUEST_CHAT } = this.settings;
    return {
      publicUrl: new URL(PUBLIC_URL).origin,
      tileUrl: TILE_URL ?? (OFFLINE ? null : DEFAULT_TILE_URL),
      tileCredit: this.settings.TILE_CREDIT ?? null,
      tileCreditUrl: this.settings.TILE_CREDIT_URL ?? null,
      passwordMinLength: PASSWORD_MIN_LENGTH,
      guestChat: GUEST_CHAT,
    };
  }

  @Serves(site.health)
  async health(@Res() response: Response): Promise<void> {
    const services = await Promise.all(
      SERVICE_NAMES.map(async (name) => ({ name, ready: await this.calls.isReady(name) })),
    );
    const down = services.filter(({ ready }) => !ready).map(({ name }) => name);
    if (down.length === 0) {
      response.json({ status: 'ok', services } satisfies HealthView);
    } else {
      const error = { code: 'degraded', message: `Not ready: ${down.join(', ')}` };
      response
        .status(503)
        .json({ ...error, ...({ status: 'degraded', services } satisfies HealthView) });
    }
  }
}
