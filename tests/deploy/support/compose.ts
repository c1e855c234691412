import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { programPath } from '@coldspot/testing';
import type { Container, Environment, Plan } from './plan';

export interface ComposeService {
  image: string;
  build?: { context: string; dockerfile: string; target: string };
  command?: string[] | null;
  container_name?: string;
  environment?: Record<string, string | null>;
  depends_on?: Record<string, { condition: string }>;
  healthcheck?: { test: string[] };
  networks: Record<string, unknown>;
  ports?: { host_ip: string; published: string; target: number }[];
  restart: string;
  tmpfs?: string[];
  volumes?: { type: string; source: string; target: string }[];
}

/** What Compose makes of docker-compose.yml with these settings, and with no `.env`. */
export function composeServices(settings: Environment = {}): Record<string, ComposeService> {
  const args = ['--env-file', '/dev/null', '--profile', '*', 'config', '--format', 'json'];
  const options = { env: settings, encoding: 'utf8' } as const;
  return JSON.parse(execFileSync(programPath('docker-compose'), args, options)).services;
}

function containerOf(name: string, service: ComposeService): Container {
  const { environment = {}, volumes = [], tmpfs = [] } = service;
  const targets = (type: string) => volumes.filter((volume) => volume.type === type);
  return {
    name,
    image: service.image,
    args: service.command ?? undefined,
    env: Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== null)),
    folders: [...tmpfs, ...targets('volume').map(({ target }) => target)],
    files: Object.fromEntries(
      targets('bind').map(({ source, target }) => [target, readFileSync(source, 'utf8')]),
    ),
    hostNames: [name],
    probe: service.healthcheck?.test.slice(1),
    runsOnce: service.restart === 'no',
  };
}

export function composePlan(settings: Environment, scale: Record<string, number> = {}): Plan {
  const services = composeServices(settings);
  const depthOf = (name: string): number =>
    Math.max(-1, ...Object.keys(services[name].depends_on ?? {}).map(depthOf)) + 1;

  const waves: Container[][] = [];
  for (const [name, service] of Object.entries(services).filter(([name]) => name !== 'cli')) {
    const replicas = Array.from({ length: scale[name] ?? 1 }, () => containerOf(name, service));
    (waves[depthOf(name)] ??= []).push(...replicas);
  }
  return {
    waves,
    cli: containerOf('cli', services.cli),
    route: (from, to, port) =>
      Object.keys(services[from.name].networks).some((name) => name in services[to.name].networks)
        ? port
        : undefined,
  };
}
