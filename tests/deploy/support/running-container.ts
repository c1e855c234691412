import { type ChildProcess, execFile, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { programPath } from '@coldspot/testing';
import type { Image } from './images';
import { type Container, type Environment, imageName, OWN_ADDRESS } from './plan';
import { clientPath, STORES } from './stores';

const NOBODY = 65534;

/** The programs that an image has from its base or from apt. */
function programsOf({ base, aptPackages }: Image): string[] {
  if (base.startsWith('nginx:')) return ['nginx', 'envsubst'];
  return ['node', ...(aptPackages.includes('ffmpeg') ? ['ffmpeg', 'ffprobe'] : [])];
}

/** A container as a plain process, with a folder for its volumes and a loopback address of its own. */
export class RunningContainer {
  /** Resolves to the exit code. */
  ended: Promise<number | null>;
  private child?: ChildProcess;
  private options: SpawnOptions;

  constructor(
    readonly spec: Container,
    readonly address: string,
    private readonly folder: string,
    private readonly image: Image | undefined,
  ) {}

  get output(): string {
    return readFileSync(join(this.folder, 'log'), 'utf8');
  }

  get hasEnded(): boolean {
    return this.child?.exitCode !== null || this.child.signalCode !== null;
  }

  start(network: Environment): void {
    const { spec, image } = this;
    const store = STORES[imageName(spec.image)];
    if (!store && !image) throw new Error(`No Dockerfile makes ${spec.image}`);
    this.createFiles(store ? [] : programsOf(image));

    const given = Object.entries({ ...image?.env, ...spec.env });
    // A Node program gets its addresses as they are written: container-network.cjs follows them.
    const isNode = !store && image.base.startsWith('node:');
    const env = given.map(([name, text]) => [
      name,
      isNode ? this.placeIn(text) : this.localize(text),
    ]);
    const bin = join(this.folder, 'bin');
    this.options = {
      cwd: store ? this.folder : join(image.root, image.workdir),
      env: {
        ...Object.fromEntries(env),
        ...network,
        PATH: isNode ? bin : `${bin}:/usr/bin:/bin`,
        // Without a volume there, it does not exist: as good as a read-only root.
        TMPDIR: join(this.folder, 'tmp'),
      },
      // Root could write anywhere, and Postgres refuses it.
      ...(process.getuid() === 0 && { uid: NOBODY, gid: NOBODY }),
    };
    if (store) this.createFolder('/tmp');

    const words = [...(spec.entrypoint ?? image?.entrypoint ?? []), ...(spec.args ?? [])];
    const [command, ...args] = store
      ? store.command(
          words.map((word) => this.localize(word)),
          (path) => this.place(path),
          this.address,
        )
      : words;
    // A file, because nginx opens /dev/stdout anew.
    const log = openSync(join(this.folder, 'log'), 'a');
    chmodSync(join(this.folder, 'log'), 0o666);
    this.child = spawn(command, args, { ...this.options, stdio: ['ignore', log, log] });
    closeSync(log);
    this.ended = once(this.child, 'exit').then(([code]) => code);
  }

  /** Throws unless its health check passes. */
  async probe(): Promise<void> {
    const words = this.spec.probe ?? this.image?.probe;
    if (!words) throw new Error(`${this.spec.name} has no health check`);
    const [command, ...args] = words.map((word) => this.localize(word));
    if (command === 'wget') {
      const { ok, status } = await fetch(args.at(-1));
      if (!ok) throw new Error(`${args.at(-1)} answered ${status}`);
    } else if (command === 'nc') {
      const socket = connect(Number(args[1]), args[0]);
      await once(socket, 'connect').finally(() => socket.destroy());
    } else if (command === 'node') {
      // Waiting on the port first spares starting a Node for each attempt.
      await fetch(`http://${this.address}:${this.options.env.PORT}/healthz`);
      await promisify(execFile)(command, words.slice(1), this.options);
    } else {
      await promisify(execFile)(clientPath(command), args, this.options);
    }
  }

  async stop(signal: NodeJS.Signals): Promise<number | null> {
    this.child?.kill(signal);
    return this.ended;
  }

  private createFolder(path: string): void {
    mkdirSync(join(this.folder, path), { recursive: true });
    chmodSync(join(this.folder, path), 0o777);
  }

  private createFiles(programs: string[]): void {
    mkdirSync(join(this.folder, 'bin'), { recursive: true });
    for (const name of programs) {
      const launcher = `#!/bin/sh\nexec "${programPath(name)}" "$@"\n`;
      writeFileSync(join(this.folder, 'bin', name), launcher, { mode: 0o755 });
    }
    for (const path of this.spec.folders) this.createFolder(path);
    for (const [path, text] of Object.entries(this.spec.files)) {
      mkdirSync(dirname(join(this.folder, path)), { recursive: true });
      writeFileSync(join(this.folder, path), text);
    }
  }

  private place(path: string): string {
    const mounts = [...this.spec.folders, ...Object.keys(this.spec.files)];
    if (mounts.some((mount) => `${path}/`.startsWith(`${mount}/`))) return join(this.folder, path);
    throw new Error(`${this.spec.name} uses ${path}, and nothing is mounted there`);
  }

  private placeIn(text: string): string {
    return text
      .replace(OWN_ADDRESS, this.address)
      .replace(/(?<=^|[="])\/(?!dev\/null)[\w./-]+/, (path) => this.place(path));
  }

  private localize(text: string): string {
    return this.placeIn(text).replace(/\b(0\.0\.0\.0|127\.0\.0\.1)\b/, this.address);
  }
}
