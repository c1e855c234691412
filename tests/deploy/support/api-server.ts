import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { eventually, freePort, programPath } from '@coldspot/testing';

/** A real kube-apiserver on loopback. It has no nodes or controllers, so it only checks and stores. */
export class ApiServer {
  private readonly folder = mkdtempSync(join(tmpdir(), 'coldspot-cluster-'));
  private readonly token = randomUUID();
  private readonly children: ChildProcess[] = [];
  private port = 0;

  async start(): Promise<void> {
    const [etcd, peer] = [
      `http://127.0.0.1:${await freePort()}`,
      `http://127.0.0.1:${await freePort()}`,
    ];
    this.port = await freePort();
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    writeFileSync(join(this.folder, 'key.pem'), privateKey.export({ type: 'sec1', format: 'pem' }));
    writeFileSync(join(this.folder, 'tokens.csv'), `${this.token},test,test,system:masters\n`);

    this.spawn('etcd', {
      'listen-client-urls': etcd,
      'advertise-client-urls': etcd,
      'listen-peer-urls': peer,
      'initial-advertise-peer-urls': peer,
      'initial-cluster': `default=${peer}`,
    });
    this.spawn('kube-apiserver', {
      'etcd-servers': etcd,
      'bind-address': '127.0.0.1',
      'advertise-address': '127.0.0.1',
      'secure-port': String(this.port),
      'endpoint-reconciler-type': 'none',
      'cert-dir': 'certificates',
      'token-auth-file': 'tokens.csv',
      'service-account-issuer': 'https://localhost',
      'service-account-key-file': 'key.pem',
      'service-account-signing-key-file': 'key.pem',
      'service-cluster-ip-range': '10.96.0.0/24',
    });
    await eventually(() => fetch(`${etcd}/health`));
    await eventually(() => this.kubectl(['get', '--raw', '/readyz']));
  }

  /** Never reads the machine's own kubeconfig, so it can reach no other cluster. */
  async kubectl(args: string[], input = ''): Promise<string> {
    const connection = [
      '--kubeconfig=/dev/null',
      `--server=https://127.0.0.1:${this.port}`,
      `--certificate-authority=${join(this.folder, 'certificates/apiserver.crt')}`,
      `--token=${this.token}`,
      '--warnings-as-errors',
    ];
    const options = { env: { HOME: this.folder } };
    const running = promisify(execFile)(programPath('kubectl'), [...connection, ...args], options);
    running.child.stdin.on('error', () => undefined).end(input);
    return (await running).stdout;
  }

  async stop(): Promise<void> {
    const running = this.children.filter(({ exitCode }) => exitCode === null);
    await Promise.all(running.map((child) => child.kill('SIGKILL') && once(child, 'exit')));
    rmSync(this.folder, { recursive: true, force: true });
  }

  private spawn(program: string, flags: Record<string, string>): void {
    const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
    this.children.push(
      spawn(programPath(program), args, { cwd: this.folder, env: {}, stdio: 'ignore' }),
    );
  }
}
