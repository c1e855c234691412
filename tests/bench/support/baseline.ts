import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { eventually, freePort, programPath, type Stack } from '@coldspot/testing';
import type { NodeProcess } from './collect-garbage';

export interface Baseline extends NodeProcess {
  /** Its nginx. */
  url: string;
  stop: () => Promise<void>;
}

/**
 * In a session of its own, as each program of the stack is: Linux shares the processors out by
 * session. Ctrl-C then misses it, so `setpriv` has it end when this process does.
 */
function run(command: string[], options: SpawnOptions): ChildProcess {
  return spawn('setpriv', ['--pdeathsig', 'TERM', ...command], { ...options, detached: true });
}

async function end(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit');
}

/** Starts an nginx with the very files that the stack's runs on, in which only the ports differ. */
function startNginx(stack: Stack, folder: string, ports: Record<string, number>): ChildProcess {
  const [ours, prefix] = [join(stack.dataDir, 'run/nginx'), join(folder, 'run/nginx')];
  mkdirSync(join(prefix, 'temp'), { recursive: true });
  const moved = (address: string, port: string): string => {
    const owner = stack.state.processes.find((each) => each.port === Number(port));
    return owner && owner.name in ports ? `127.0.0.1:${ports[owner.name]}` : address;
  };
  for (const file of readdirSync(ours).filter((name) => name.endsWith('.conf'))) {
    const text = readFileSync(join(ours, file), 'utf8');
    writeFileSync(join(prefix, file), text.replace(/127\.0\.0\.1:(\d+)/g, moved));
  }
  const args = ['-p', `${prefix}/`, '-c', 'nginx.conf', '-e', 'stderr'];
  return run([programPath('nginx'), ...args], { stdio: ['ignore', 'ignore', 'inherit'] });
}

/** Runs a file of `baselines/` in the gateway's place. It must listen on `PORT`, and answer `/api`. */
export async function startBaseline(
  stack: Stack,
  file: string,
  settings: Record<string, string> = {},
): Promise<Baseline> {
  const folder = mkdtempSync(join(stack.dataDir, 'baseline-'));
  mkdirSync(join(folder, 'logs'));
  const log = join(folder, 'logs/baseline.log');
  const ports = { gateway: await freePort(), nginx: await freePort() };
  const nginx = startNginx(stack, folder, ports);
  const server = run([process.execPath, join(__dirname, '../baselines', file)], {
    env: {
      PATH: process.env.PATH,
      NODE_ENV: 'production',
      PORT: String(ports.gateway),
      ...settings,
    },
    stdio: ['ignore', 'ignore', openSync(log, 'a')],
  });
  const url = `http://127.0.0.1:${ports.nginx}`;
  const stop = async (): Promise<void> => void (await Promise.all([nginx, server].map(end)));
  try {
    await eventually(async () => {
      const { status } = await fetch(`${url}/api`);
      if (status >= 500) throw new Error(`${file} did not start:\n${readFileSync(log, 'utf8')}`);
    });
  } catch (error) {
    await stop();
    throw error;
  }
  return { pid: server.pid ?? 0, log, url, stop };
}
