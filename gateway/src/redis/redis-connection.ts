import { log, upGauge } from '@coldspot/platform';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Redis } from 'ioredis';
import { GatewaySettings } from '../config';

/** Nothing needs Redis to work, so a command fails at once when it is away instead of waiting. */
@Injectable()
export class RedisConnection extends Redis implements OnApplicationShutdown {
  constructor({ REDIS_URL }: GatewaySettings) {
    super(REDIS_URL, {
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout: 500,
      // Gives up on a Redis that hangs, so that later commands fail at once and none pile up.
      socketTimeout: 2000,
      retryStrategy: () => 500,
    });
    upGauge('redis_up', 'Whether Redis answers', () => this.ping().then(() => true));
    let reported = false;
    this.on('ready', () => (reported = false));
    this.on('error', (err) => {
      if (!reported) log.warn({ err }, 'Redis is unavailable; going on without it');
      reported = true;
    });
  }

  onApplicationShutdown(): void {
    this.disconnect();
  }
}
