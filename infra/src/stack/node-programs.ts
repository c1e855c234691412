import { join } from 'node:path';
import type { ProgramName } from '@coldspot/contracts';
import { ROOT } from '../files';
import { extraOrigins, publicUrl, replicasOf, type Settings } from '../settings';
import { LOOPBACK } from './ports';
import type { Stack } from './stack';
import type { Connections } from './stack-file';

type Environment = Record<string, string | number | boolean | null | undefined>;

export const bundleOf = (name: ProgramName): string => join(ROOT, 'dist', name, 'main.js');

export const nodeArguments = (name: ProgramName): string[] => [
  '--enable-source-maps',
  bundleOf(name),
];

/** What only one program needs, and so only that one is given. */
function ownEnvironments(
  settings: Settings,
  connections: Connections,
): Partial<Record<ProgramName, Environment>> {
  const { PASSWORD_MIN_LENGTH, TILE_URL, GUEST_CHAT, GEOCODER_URL, MAIL_FROM } = settings;
  const { WEATHER_URL, WEATHER_MARINE_URL, WEATHER_API_KEY } = settings;
  const { s3 } = connections;
  return {
    gateway: {
      REDIS_URL: connections.redisUrl,
      EXTRA_ORIGINS: extraOrigins(settings).join(','),
      TILE_URL,
      TILE_CREDIT: settings.TILE_CREDIT,
      TILE_CREDIT_URL: settings.TILE_CREDIT_URL,
      GUEST_CHAT,
      PASSWORD_MIN_LENGTH,
    },
    identity: { PASSWORD_MIN_LENGTH },
    locations: { GEOCODER_URL, WEATHER_URL, WEATHER_MARINE_URL, WEATHER_API_KEY },
    chat: { GUEST_CHAT },
    payments: {
      STRIPE_SECRET_KEY: settings.STRIPE_SECRET_KEY,
      STRIPE_PUBLISHABLE_KEY: settings.STRIPE_PUBLISHABLE_KEY,
      STRIPE_WEBHOOK_SECRET: settings.STRIPE_WEBHOOK_SECRET,
      STRIPE_API_URL: settings.STRIPE_API_URL,
      STRIPE_SCRIPT: settings.STRIPE_SCRIPT,
    },
    media: {
      S3_ENDPOINT: s3?.endpoint,
      S3_ACCESS_KEY: s3?.accessKey,
      S3_SECRET_KEY: s3?.secretKey,
      S3_BUCKET: s3?.bucket,
      S3_REGION: s3 && settings.S3_REGION,
      MEDIA_DIR: connections.mediaDir,
      FFMPEG_PATH: connections.ffmpegPath,
      FFPROBE_PATH: connections.ffprobePath,
    },
    notifications: { SMTP_URL: connections.smtpUrl, MAIL_DIR: connections.mailDir, MAIL_FROM },
  };
}

function environmentOf(
  name: ProgramName,
  port: number,
  settings: Settings,
  connections: Connections,
): NodeJS.ProcessEnv {
  const environment: Environment = {
    NODE_ENV: 'production',
    HOST: LOOPBACK,
    PORT: port,
    NATS_URL: connections.natsUrl,
    SIGNING_SECRET: connections.signingSecret,
    PUBLIC_URL: publicUrl(settings),
    LOG_LEVEL: settings.LOG_LEVEL,
    OTEL_EXPORTER_OTLP_ENDPOINT: settings.OTEL_EXPORTER_OTLP_ENDPOINT,
    OTEL_EXPORTER_OTLP_HEADERS: settings.OTEL_EXPORTER_OTLP_HEADERS,
    OTEL_TRACES_SAMPLER_ARG: settings.OTEL_TRACES_SAMPLER_ARG,
    OFFLINE: settings.OFFLINE,
    RATE_LIMIT_SCALE: settings.RATE_LIMIT_SCALE,
    DATABASE_URL: connections.serviceDatabaseUrls[name],
    ...ownEnvironments(settings, connections)[name],
  };
  const texts = Object.entries(environment).map(
    ([key, value]) => [key, String(value ?? '')] as const,
  );
  return Object.fromEntries(texts.filter(([, text]) => text !== ''));
}

/** Starts every replica of a program, and returns their ports once all are ready. */
export function startProgram(
  { settings, ports, supervisor }: Stack,
  connections: Connections,
  name: ProgramName,
): Promise<number[]> {
  const replicas = Array.from({ length: replicasOf(settings, name) }, async (_, index) => {
    const port = await ports.take();
    await supervisor.run(name === 'gateway' ? 'gateway' : 'service', {
      name,
      label: index === 0 ? name : `${name}-${index + 1}`,
      command: process.execPath,
      args: nodeArguments(name),
      env: environmentOf(name, port, settings, connections),
      port,
      probe: `http://${LOOPBACK}:${port}/readyz`,
    });
    return port;
  });
  return Promise.all(replicas);
}
