// What a deployment gives the command. Loaded late, like all that needs platform.
import { type Shape, SERVICE_NAMES, type ServiceName, Text } from '@coldspot/contracts';
import { loadSettings, SettingsError, Url } from '@coldspot/platform';
import type { BusAccess } from '../stack/stack-file';
import { Problem } from '../terminal';

const DatabaseUrl = (): PropertyDecorator => Url(['postgres', 'postgresql']);

class BusSettings {
  @Url(['nats', 'tls']) NATS_URL!: string;
  @Text({ min: 32 }) SIGNING_SECRET!: string;
}

class DatabaseUrls {
  [name: `${string}_DATABASE_URL`]: string;
  @DatabaseUrl() DATABASE_URL!: string;
}

const urlSetting = (service: ServiceName) => `${service.toUpperCase()}_DATABASE_URL` as const;
for (const service of SERVICE_NAMES) DatabaseUrl()(DatabaseUrls.prototype, urlSetting(service));

function load<T extends object>(shape: Shape<T>): T {
  try {
    return loadSettings(shape);
  } catch (error) {
    throw error instanceof SettingsError ? new Problem(error.message) : error;
  }
}

export function deployedBus(): BusAccess {
  const { NATS_URL, SIGNING_SECRET } = load(BusSettings);
  return { natsUrl: NATS_URL, signingSecret: SIGNING_SECRET };
}

/** The administrator's URL, and the password in the URL that each service connects with. */
export function deployedDatabase(): { adminUrl: string; passwords: Map<ServiceName, string> } {
  const urls = load(DatabaseUrls);
  const passwords = SERVICE_NAMES.map((service) => {
    const { username, password } = new URL(urls[urlSetting(service)] ?? '');
    if (username !== `coldspot_${service}` || password === '') {
      throw new Problem(
        `Bad setting. ${urlSetting(service)}: Must have the user coldspot_${service} and a password`,
      );
    }
    return [service, decodeURIComponent(password)] as const;
  });
  return { adminUrl: urls.DATABASE_URL, passwords: new Map(passwords) };
}
