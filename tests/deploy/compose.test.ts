import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SERVICE_NAMES } from '@coldspot/contracts';
import { programPath } from '@coldspot/testing';
import { composeServices } from './support/compose';
import { isInContext } from './support/images';
import { kustomize } from './support/manifests';
import { describeWith } from './support/needs';
import { composeSecrets } from './support/secrets';

describeWith('docker-compose', 'kubectl')('docker-compose.yml', () => {
  let services;
  beforeAll(() => {
    services = composeServices();
  });
  const those = (test) => Object.keys(services).filter((name) => test(services[name], name));

  it('publishes only the site and Mailpit, on loopback', () => {
    const published = Object.entries(composeServices()).flatMap(([name, { ports = [] }]) =>
      ports.map(({ host_ip, published }) => `${name} ${host_ip}:${published}`),
    );
    expect(published).toEqual(['mail 127.0.0.1:8025', 'nginx 127.0.0.1:8080']);
    expect(composeServices({ HOST: '0.0.0.0' }).mail.ports[0].host_ip).toBe('127.0.0.1');
  });

  it('fixes no name that a second replica would need, and waits on health', () => {
    expect(those(({ container_name, hostname }) => container_name ?? hostname)).toEqual([]);
    const conditions = Object.values(services).flatMap(({ depends_on = {} }) =>
      Object.values(depends_on),
    );
    expect(conditions.filter(({ condition }) => condition === 'service_started')).toEqual([]);
    expect(Object.keys(services.nginx.depends_on)).toEqual(['gateway', ...SERVICE_NAMES].sort());
  });

  it('keeps the data in volumes', () => {
    const keeping = those(({ volumes = [] }) => volumes.some(({ type }) => type === 'volume'));
    expect(keeping).toEqual(['mail', 'nats', 'postgres', 's3']);
  });

  it('builds each image from a stage of that name, and the trial cluster runs the same ones', () => {
    for (const { image, build } of Object.values(services).filter(({ build }) => build)) {
      const dockerfile = readFileSync(join(build.context, build.dockerfile), 'utf8');
      expect(dockerfile).toMatch(new RegExp(`^FROM .* AS ${build.target}$`, 'm'));
      expect(image).toBe(`localhost/coldspot/${build.target}:local`);
    }
    const imagesIn = (value) => new Set(JSON.stringify(value).match(/"image":"[^"]+"/g));
    expect(imagesIn(kustomize('k8s/overlays/trial'))).toEqual(imagesIn(services));
  });

  it('keeps secrets and data out of the build context', () => {
    expect(['.env', 'k8s/.env', '.env.production', '.data', '.git'].filter(isInContext)).toEqual(
      [],
    );
  });

  it('has no default left once it is given the lines of `coldspot secrets compose`', () => {
    expect(JSON.stringify(services)).toContain('insecure-default');
    expect(JSON.stringify(composeServices(composeSecrets()))).not.toContain('insecure-default');
  });

  it('gives each container only its own secrets', () => {
    const secrets = {
      ...composeSecrets(),
      STRIPE_SECRET_KEY: 'the-stripe-key',
      STRIPE_WEBHOOK_SECRET: 'the-webhook-secret',
      SMTP_URL: 'smtp://the-mail-password@mail',
      WEATHER_API_KEY: 'the-weather-key',
    };
    const given = Object.entries(composeServices(secrets));
    const holders = Object.entries(secrets).map(([secret, value]) => [
      secret,
      given.filter(([, service]) => JSON.stringify(service).includes(value)).map(([name]) => name),
    ]);
    const onTheBus = ['cli', 'gateway', ...SERVICE_NAMES];
    expect(Object.fromEntries(holders)).toEqual({
      SIGNING_SECRET: onTheBus.toSorted(),
      NATS_PASSWORD: [...onTheBus, 'nats'].sort(),
      POSTGRES_PASSWORD: ['postgres', 'provision'],
      REDIS_PASSWORD: ['gateway', 'redis'],
      SEAWEEDFS_PASSWORD: ['media', 's3'],
      STRIPE_SECRET_KEY: ['payments'],
      STRIPE_WEBHOOK_SECRET: ['payments'],
      SMTP_URL: ['notifications'],
      WEATHER_API_KEY: ['locations'],
      ...Object.fromEntries(
        SERVICE_NAMES.map((name) => [
          `${name.toUpperCase()}_DATABASE_PASSWORD`,
          [name, 'provision'],
        ]),
      ),
    });
  });

  it('allows no other origin once PUBLIC_URL is set', () => {
    const PUBLIC_URL = 'https://swim.example.org';
    expect(composeServices({ PUBLIC_URL }).gateway.environment.EXTRA_ORIGINS).toBe(PUBLIC_URL);
  });
});

describeWith('actionlint', 'shellcheck')('the workflow and the scripts', () => {
  const scripts = readdirSync('infra/docker').filter((name) => name.endsWith('.sh'));

  it.each([
    ['actionlint', ['.github/workflows/ci.yml']],
    ['shellcheck', scripts.map((name) => join('infra/docker', name))],
  ])('pass %s', (linter, files) => {
    const env = { PATH: dirname(programPath('shellcheck')) };
    const result = spawnSync(programPath(linter), files, { env, encoding: 'utf8' });
    expect(result).toMatchObject({ stdout: '', status: 0 });
  });
});
