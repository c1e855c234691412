import { type ProcessSpec, SupervisedProcess } from './supervised-process';

/** Processes stop in this order, so that each can finish its work with those behind it. */
const TIERS = ['front', 'gateway', 'service', 'server'] as const;
export type Tier = (typeof TIERS)[number];

export class Supervisor {
  private readonly members: { tier: Tier; process: SupervisedProcess }[] = [];

  /** `ending` is aborted, with the problem, when a process fails for good. */
  constructor(
    private readonly dataDir: string,
    private readonly ending: AbortController,
    private readonly onChange: () => void,
  ) {}

  get processes(): SupervisedProcess[] {
    return this.members.map(({ process }) => process);
  }

  /** Starts a process and waits until it is ready. */
  async run(tier: Tier, spec: ProcessSpec): Promise<SupervisedProcess> {
    this.ending.signal.throwIfAborted();
    const process = new SupervisedProcess(spec, this.dataDir, {
      changed: this.onChange,
      failed: (problem) => this.ending.abort(problem),
    });
    this.members.push({ tier, process });
    process.start();
    await process.untilReady(this.ending.signal);
    return process;
  }

  /** Restarts every replica of a program. */
  async restart(name: string): Promise<void> {
    const replicas = this.processes.filter(({ spec }) => spec.name === name);
    await Promise.all(replicas.map((replica) => replica.stop()));
    if (!this.ending.signal.aborted) for (const replica of replicas) replica.start();
  }

  async stop(): Promise<void> {
    this.ending.abort();
    for (const tier of TIERS) {
      const members = this.members.filter((member) => member.tier === tier);
      await Promise.all(members.map(({ process }) => process.stop()));
    }
  }
}
