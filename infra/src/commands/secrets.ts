import { randomBytes } from 'node:crypto';
import { SERVICE_NAMES, type ServiceName } from '@coldspot/contracts';
import { serviceUrl } from '../servers/database-roles';
import type { Settings } from '../settings';
import { print, Problem } from '../terminal';

type Values = Record<string, string | undefined>;

/** Hexadecimal, so that it needs no escaping in a URL or a configuration file. */
const newSecret = (): string => randomBytes(24).toString('hex');

/** Lines for `.env`, in place of each default of docker-compose.yml. */
export function composeSecrets(): void {
  const names = [
    'SIGNING_SECRET',
    'POSTGRES_PASSWORD',
    'NATS_PASSWORD',
    'REDIS_PASSWORD',
    'SEAWEEDFS_PASSWORD',
    ...SERVICE_NAMES.map((service) => `${service.toUpperCase()}_DATABASE_PASSWORD`),
  ];
  for (const name of names) print(`${name}=${newSecret()}`);
}

/** The Secrets that the production overlay refers to, for the operator's own servers. */
export function kubernetesSecrets(settings: Settings): void {
  const { DATABASE_URL, NATS_URL, REDIS_URL, S3_ACCESS_KEY, S3_SECRET_KEY, SMTP_URL } = settings;
  const required = { DATABASE_URL, NATS_URL, REDIS_URL, S3_ACCESS_KEY, S3_SECRET_KEY, SMTP_URL };
  const missing = Object.entries(required).filter(([, value]) => !value);
  if (!DATABASE_URL || missing.length > 0) {
    throw new Problem(`Set ${missing.map(([name]) => name).join(', ')} for your own servers.`);
  }

  const own: Partial<Record<ServiceName, Values>> = {
    locations: { WEATHER_API_KEY: settings.WEATHER_API_KEY },
    media: { S3_ACCESS_KEY, S3_SECRET_KEY },
    payments: {
      STRIPE_SECRET_KEY: settings.STRIPE_SECRET_KEY,
      STRIPE_PUBLISHABLE_KEY: settings.STRIPE_PUBLISHABLE_KEY,
      STRIPE_WEBHOOK_SECRET: settings.STRIPE_WEBHOOK_SECRET,
    },
    notifications: { SMTP_URL },
  };
  const secrets: Record<string, Values> = {
    'database-admin': { DATABASE_URL },
    bus: {
      NATS_URL,
      SIGNING_SECRET: newSecret(),
      OTEL_EXPORTER_OTLP_HEADERS: settings.OTEL_EXPORTER_OTLP_HEADERS,
    },
    gateway: { REDIS_URL },
  };
  for (const service of SERVICE_NAMES) {
    secrets[service] = {
      DATABASE_URL: serviceUrl(DATABASE_URL, service, newSecret()),
      ...own[service],
    };
  }
  const items = Object.entries(secrets).map(([name, stringData]) => ({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name },
    stringData,
  }));
  print(JSON.stringify({ apiVersion: 'v1', kind: 'List', items }, null, 2));
}
