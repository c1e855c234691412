import { randomInt } from 'node:crypto';
import type { Socket } from 'node:dgram';
import { chmodSync, copyFileSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '@coldspot/testing';
import type { Image } from './images';
import { startNameServer } from './name-server';
import { type Container, type Environment, imageName, type Plan } from './plan';
import { RunningContainer } from './running-container';
import { STORES } from './stores';

const DOCKER_NAME_SERVER = '127.0.0.11';
/** Each port that a setting can name: the programs', the stores', and those of managed stores. */
const PORTS = [3000, 443, 587, ...Object.values(STORES).map(({ port }) => port)];
const START_LIMIT_MS = 150_000;

const hostNameOf = ({ address }: RunningContainer): string => `id-${address.split('.')[3]}`;

/**
 * Runs a deployment without a container engine. Linux answers on all of 127.0.0.0/8, so each
 * container has an address of its own and keeps its real ports.
 */
export class Sandbox {
  private readonly containers: RunningContainer[] = [];
  private readonly subnet = `127.${randomInt(1, 255)}.${randomInt(255)}`;
  private readonly folder: string;
  private nameServer?: Socket;

  constructor(
    private readonly plan: Plan,
    private readonly images: Map<string, Image>,
    parent: string,
  ) {
    this.folder = mkdtempSync(join(parent, 'sandbox-'));
    chmodSync(this.folder, 0o755);
    copyFileSync(join(__dirname, 'container-network.cjs'), join(this.folder, 'network.cjs'));
  }

  urlOf(name: string, port: number): string {
    return `http://${this.named(name)[0].address}:${port}`;
  }

  named(name: string): RunningContainer[] {
    return this.containers.filter(({ spec }) => spec.name === name);
  }

  /** The connections that programs tried and the deployment does not allow. */
  get blocked(): string[] {
    return this.containers.flatMap(({ spec, output }) =>
      (output.match(/^Blocked: .*/gm) ?? []).map((line) => `${spec.name}: ${line}`),
    );
  }

  async up(): Promise<void> {
    this.nameServer = await startNameServer((name) =>
      this.containers
        .filter(({ spec }) => spec.hostNames.includes(name))
        .filter(({ spec }) => this.plan.route(this.named('nginx')[0].spec, spec, 3000))
        .map(({ address }) => address),
    );
    const waves = this.plan.waves.map((wave) => wave.map((spec) => this.create(spec)));
    for (const wave of waves) {
      for (const container of wave) this.start(container);
      await Promise.all(wave.map((container) => this.untilUp(container)));
    }
  }

  /** Runs one container to its end. */
  async run(spec: Container): Promise<{ code: number | null; output: string }> {
    const container = this.create(spec);
    this.start(container);
    return { code: await container.ended, output: container.output };
  }

  async down(): Promise<void> {
    this.nameServer?.close();
    // Postgres and nginx must take their children with them.
    const signalOf = ({ spec }: RunningContainer): NodeJS.Signals =>
      ['postgres', 'nginx'].includes(imageName(spec.image)) ? 'SIGINT' : 'SIGKILL';
    await Promise.all(this.containers.map((container) => container.stop(signalOf(container))));
  }

  private create(spec: Container): RunningContainer {
    const number = this.containers.length + 1;
    const [address, folder] = [`${this.subnet}.${number}`, join(this.folder, String(number))];
    const container = new RunningContainer(
      spec,
      address,
      folder,
      this.images.get(imageName(spec.image)),
    );
    this.containers.push(container);
    return container;
  }

  private start(container: RunningContainer): void {
    container.start(imageName(container.spec.image) in STORES ? {} : this.networkOf(container));
  }

  private networkOf(container: RunningContainer): Environment {
    const { spec, address } = container;
    const hosts: Record<string, string> = {};
    const routes: Record<string, number> = {};
    for (const other of this.containers) {
      for (const name of [...other.spec.hostNames, hostNameOf(other)]) hosts[name] = other.address;
      for (const port of PORTS) {
        routes[`${other.address}:${port}`] = this.plan.route(spec, other.spec, port);
      }
    }
    if (spec.name !== 'nginx') {
      return {
        NODE_OPTIONS: `--require ${join(this.folder, 'network.cjs')}`,
        SANDBOX_NETWORK: JSON.stringify({
          address,
          hostName: hostNameOf(container),
          hosts,
          routes,
        }),
      };
    }
    if (spec.env.RESOLVER === DOCKER_NAME_SERVER) {
      return { RESOLVER: `127.0.0.1:${this.nameServer.address().port}` };
    }
    const upstreams = Object.entries(spec.env).filter(([name]) => name.endsWith('_GATEWAY'));
    return Object.fromEntries(
      upstreams.map(([name, value]) => {
        const [host, port] = value.split(':');
        const arrivesAt = routes[`${hosts[host]}:${port}`];
        if (!arrivesAt) throw new Error(`nginx cannot reach ${value}`);
        return [name, `${hosts[host]}:${arrivesAt}`];
      }),
    );
  }

  private async untilUp(container: RunningContainer): Promise<void> {
    const failure = (what: unknown): Error =>
      new Error(`${container.spec.name} ${what}:\n${container.output.slice(-3000)}`);
    if (container.spec.runsOnce) {
      if ((await container.ended) !== 0) throw failure('failed');
      return;
    }
    await eventually(() => container.hasEnded || container.probe(), START_LIMIT_MS).catch(
      (error) => {
        throw failure(`is not ready (${error})`);
      },
    );
    if (container.hasEnded) throw failure('ended');
  }
}
