import { dirname, join } from 'node:path';
import { programPath } from '@coldspot/testing';

/** What a store's outside image does when it starts, done with the same program from conda-forge or apt. */
interface Store {
  port: number;
  /** `words` are the container's command, and `place` gives a path of the container. */
  command(words: string[], place: (path: string) => string, address: string): string[];
}

const after = (program: string, words: string[]): string[] =>
  words.slice(words[0] === program ? 1 : 0);

const POSTGRES_START = `
  bin=$1 data=$2; shift 2
  mkdir -p "$data" && printf %s "$POSTGRES_PASSWORD" > "$data.password" &&
  "$bin/initdb" -D "$data" -U postgres -A scram-sha-256 -E UTF8 --locale=C.UTF-8 --no-sync --pwfile="$data.password" &&
  echo "CREATE DATABASE $POSTGRES_DB" | "$bin/postgres" --single -D "$data" postgres &&
  exec "$bin/postgres" -D "$data" -k '' -F "$@"`;

export const STORES: Record<string, Store> = {
  postgres: {
    port: 5432,
    command: (words, place, address) => [
      ...['/bin/sh', '-c', POSTGRES_START, 'sh', dirname(programPath('postgres'))],
      ...[place('/var/lib/postgresql/18/docker'), '-h', address, ...after('postgres', words)],
    ],
  },
  nats: { port: 4222, command: (words) => [programPath('nats'), ...after('nats-server', words)] },
  valkey: {
    port: 6379,
    command: (words, _, address) => [
      programPath('redis'),
      ...after('valkey-server', words),
      '--bind',
      address,
    ],
  },
  seaweedfs: { port: 8333, command: (words) => [programPath('weed'), ...after('weed', words)] },
  mailpit: { port: 1025, command: (words) => [programPath('mailpit'), ...words] },
};

/** The stores' own clients, which their health checks use. */
export function clientPath(name: string): string {
  const server = { pg_isready: 'postgres', 'valkey-cli': 'redis' }[name];
  if (!server) throw new Error(`These tests cannot run ${name}`);
  return join(dirname(programPath(server)), name);
}
