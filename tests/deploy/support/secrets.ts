import { execFileSync } from 'node:child_process';
import { parseEnv } from 'node:util';
import { cleanEnvironment } from '@coldspot/testing';
import type { Manifest } from './manifests';
import type { Environment } from './plan';

const secrets = (kind: string, settings: Environment = {}): string =>
  execFileSync(process.execPath, ['dist/cli/main.js', 'secrets', kind], {
    env: { ...cleanEnvironment(), ...settings },
    encoding: 'utf8',
    stdio: 'pipe',
  });

export const composeSecrets = (): Environment => ({ ...parseEnv(secrets('compose')) });

/** The production overlay's Secrets, for managed stores that have these passwords. */
export function kubernetesSecrets(passwords: Environment, more: Environment = {}): Manifest[] {
  const settings = {
    DATABASE_URL: `postgres://postgres:${passwords.POSTGRES_PASSWORD}@postgres.example.org:5432/coldspot`,
    NATS_URL: `nats://coldspot:${passwords.NATS_PASSWORD}@nats.example.org:4222`,
    REDIS_URL: `redis://:${passwords.REDIS_PASSWORD}@redis.example.org:6379`,
    S3_ENDPOINT: 'https://s3.example.org',
    S3_ACCESS_KEY: 'coldspot',
    S3_SECRET_KEY: passwords.SEAWEEDFS_PASSWORD,
    SMTP_URL: 'smtp://mail.example.org:587',
    ...more,
  };
  return JSON.parse(secrets('kubernetes', settings)).items;
}
