import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { hasPrograms, programPath } from '@coldspot/testing';
import { renderTemplate } from '../files';
import { parseSettings } from '../settings';
import { templateValues } from './nginx-values';

const PUBLIC_URL = 'http://localhost:8080';

(hasPrograms('envsubst') ? describe : describe.skip)("the nginx image's start script", () => {
  let folder;

  beforeAll(() => {
    folder = realpathSync(mkdtempSync(join(tmpdir(), 'coldspot-nginx-')));
    cpSync('infra/nginx', join(folder, 'templates'), { recursive: true });
    // tests/deploy/boot.test.ts runs the real one on what the script writes.
    writeFileSync(join(folder, 'nginx'), '#!/bin/sh\n', { mode: 0o755 });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  const start = (settings) =>
    spawnSync('sh', [resolve('infra/docker/start-nginx.sh')], {
      cwd: folder,
      encoding: 'utf8',
      env: {
        PATH: `${folder}:/usr/bin:/bin:${dirname(programPath('envsubst'))}`,
        TMPDIR: join(folder, 'tmp'),
        LISTEN: '127.0.0.1:8080',
        API_GATEWAY: '127.0.0.1:3000',
        PUBLIC_URL,
        ...settings,
      },
    });

  it.each([
    {},
    { OFFLINE: 'true', TILE_URL: '', TRUSTED_PROXIES: '' },
    { PUBLIC_URL: 'https://swim.example.org', TRUSTED_PROXIES: '10.0.0.0/8, ::1' },
    { OFFLINE: 'true', TILE_URL: 'https://{s}.tiles.example.org:8443/{z}/{x}/{y}.png?key=a;b' },
  ])('writes the configuration that `npm start` does, given %j', (settings) => {
    expect(start(settings)).toMatchObject({ status: 0, stderr: '' });
    const values = {
      ...templateValues(parseSettings({ PUBLIC_URL, ...settings }), { gatewayPorts: [3000] }),
      ACCESS_LOG: '/dev/stdout',
      FRONTEND_ROOT: join(folder, 'frontend'),
    };
    for (const file of ['site.conf', 'pages.conf', 'errors.conf']) {
      const written = readFileSync(join(folder, 'tmp/nginx', file), 'utf8');
      expect(written).toBe(renderTemplate(`nginx/${file}`, values));
    }
  });

  it.each([
    ['PUBLIC_URL', ''],
    ['TRUSTED_PROXIES', '10.0.0.0/8; allow all'],
    ['TILE_URL', 'https://tiles.example.org"/{z}/{x}/{y}'],
    ['API_GATEWAY', 'gateway:3000\n}'],
  ])('names a bad %s', (name, value) => {
    const { status, stderr } = start({ [name]: value });
    expect([status, stderr]).toEqual([78, expect.stringContaining(`Bad setting ${name}:`)]);
  });
});
