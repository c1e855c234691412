import { mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_TILE_URL } from '@coldspot/contracts';
import { renderTemplate, ROOT, writePrivate } from '../files';
import { pathOf } from '../programs/install';
import { listOf, tileOrigin } from '../setting-fields';
import { hostAndPort, IS_ROOT, localUrl, publicUrl, type Settings } from '../settings';
import { LOOPBACK } from '../stack/ports';
import type { Stack } from '../stack/stack';
import { signal } from '../supervisor/leftovers';
import { rotate } from '../supervisor/process-log';

const MAX_WORKERS = 4;
const ROTATION_CHECK_MS = 60_000;

export interface Upstreams {
  gatewayPorts: number[];
  /** Set when pages come from Vite's dev server. */
  vitePort?: number;
}

function realIp({ TRUSTED_PROXIES }: Settings): string {
  const proxies = listOf(TRUSTED_PROXIES).map((range) => `set_real_ip_from ${range};`);
  if (proxies.length === 0) return '';
  return [...proxies, 'real_ip_header X-Forwarded-For;', 'real_ip_recursive on;'].join(' ');
}

/** infra/docker/start-nginx.sh works out the same in a container. */
export function templateValues(settings: Settings, upstreams: Upstreams): Record<string, string> {
  const { gatewayPorts, vitePort } = upstreams;
  const tileUrl = settings.TILE_URL ?? (settings.OFFLINE ? '' : DEFAULT_TILE_URL);
  // A replica that is down refuses at once, so there is no gain in shunning it once it is back.
  const servers = gatewayPorts.map((port) => `server ${LOOPBACK}:${port} max_fails=0;`).join(' ');
  return {
    // Its workers would otherwise become a user who cannot enter the data folder.
    USER: IS_ROOT ? 'user root;' : '',
    WORKERS: String(Math.min(availableParallelism(), MAX_WORKERS)),
    LISTEN: hostAndPort(settings.HOST, settings.PORT),
    GATEWAY_SERVERS: servers,
    SOCKET_SERVERS: servers,
    MEDIA_SERVERS: servers,
    REAL_IP: realIp(settings),
    ACCESS_LOG: '../../logs/access.log',
    PAGES: vitePort ? 'pages-dev.conf' : 'pages.conf',
    VITE_ADDRESS: vitePort ? `${LOOPBACK}:${vitePort}` : '',
    FRONTEND_ROOT: 'frontend',
    TILE_ORIGIN: tileOrigin(tileUrl),
    STRICT_TRANSPORT_SECURITY: publicUrl(settings).startsWith('https:') ? 'max-age=31536000' : '',
  };
}

export async function startNginx(stack: Stack, upstreams: Upstreams): Promise<void> {
  const { settings } = stack;
  const prefix = join(settings.DATA_DIR, 'run/nginx');
  rmSync(prefix, { recursive: true, force: true });
  mkdirSync(join(prefix, 'temp'), { recursive: true });
  // With this link the configuration holds no path that would need quoting.
  symlinkSync(join(ROOT, 'dist/frontend'), join(prefix, 'frontend'));
  const values = templateValues(settings, upstreams);
  for (const file of readdirSync(join(ROOT, 'infra/nginx'))) {
    writePrivate(join(prefix, file), renderTemplate(`nginx/${file}`, values));
  }

  const nginx = await stack.supervisor.run('front', {
    name: 'nginx',
    command: pathOf(stack.programs, 'nginx'),
    args: ['-p', `${prefix}/`, '-c', 'nginx.conf', '-e', 'stderr'],
    port: settings.PORT,
    probe: `${localUrl(settings)}/healthz`,
    // Lets requests that are under way finish.
    stopSignal: 'SIGQUIT',
  });
  setInterval(() => {
    if (rotate(join(settings.DATA_DIR, 'logs/access.log')) && nginx.pid)
      signal(nginx.pid, 'SIGUSR1');
  }, ROTATION_CHECK_MS).unref();
}
