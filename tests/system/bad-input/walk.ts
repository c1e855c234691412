import { newClient, people, ROLES } from '../access/roles';
import { attemptsOn } from './attempts';
import { faultsIn } from './judge';
import { RUNS, someOf } from './sample';
import { keepAccount } from './secrets';
import { startOf } from './starts';
import { send, toRequest } from './wire';

const AT_ONCE = 4;

const isOk = ({ status }) => status >= 200 && status < 400;

/** One route's requests, and the faults in their replies. */
export class Walk {
  faults = [];
  statuses = [];
  /** Valid requests that are not used up yet: by role, where they depend on who sends them. */
  #sound = new Map();
  #repeats = true;
  /** Accounts for a route that ends a session. One serves until a request of its own succeeds. */
  #throwaways = {};

  constructor(readonly call) {
    this.start = startOf(call);
    this.allowed = ROLES.filter((_, index) => this.start.statuses[index] < 400);
    this.actor = this.allowed.includes('submitter') ? 'submitter' : this.allowed[0];
  }

  /** Whether the valid request succeeds. A second one shows whether it uses its record up. */
  async begin() {
    const first = await this.attempt(this.actor, {});
    this.#repeats = !this.start.spends && isOk(await this.attempt(this.actor, {}));
    if (!this.#repeats) this.#sound.clear();
    return first;
  }

  async changeEverything() {
    const { input } = await this.#soundFor(this.actor);
    const all = attemptsOn(this.call, input, this.#repeats ? RUNS : Math.ceil(RUNS / 3));
    const attempts = this.start.costly ? someOf(this.call.http, all, RUNS / 2) : all;
    // Where a success is costly, the other roles get one attempt each, as those that are refused do.
    const takers =
      this.#repeats && !this.start.costly ? [this.actor, ...this.allowed] : [this.actor];
    const turns = [
      ...attempts.map((attempt, index) => [takers[index % takers.length], attempt]),
      ...[...ROLES, 'suspended']
        .filter((role) => !takers.slice(0, attempts.length).includes(role))
        .map((role, index) => [role, attempts[index % attempts.length]]),
    ];
    await this.take(turns);
  }

  async take(turns) {
    const queue = turns.values();
    const work = async () => {
      for (const [role, attempt] of queue) await this.attempt(role, attempt);
    };
    await Promise.all(Array.from({ length: this.#repeats ? AT_ONCE : 1 }, work));
  }

  async attempt(role, { fields, change = (same) => same, mustFail }) {
    const client = await this.#client(role);
    const sound = await this.#soundFor(role);
    const request = change(
      toRequest(this.call, { ...sound, input: { ...sound.input, ...fields } }),
    );
    // Signed last, so that a changed body gets past the signature.
    request.headers = { ...this.start.sign?.(request.body), ...request.headers };
    const reply = await send(client, request);
    this.statuses.push(reply.status);
    this.faults.push(...faultsIn({ role, client }, request, reply, mustFail));
    if (isOk(reply) && this.start.spends) delete this.#throwaways[role];
    if (isOk(reply) && (this.start.spends || !this.#repeats)) this.#sound.delete(this.#maker(role));
    return reply;
  }

  async #client(role) {
    if (!this.start.spends) return people[role];
    if (!this.#throwaways[role]) keepAccount((this.#throwaways[role] = await newClient(role)));
    return this.#throwaways[role];
  }

  #maker(role) {
    return this.start.input?.length > 0 && this.allowed.includes(role) ? role : this.actor;
  }

  #soundFor(role) {
    const { input, headers = {}, bytes } = this.start;
    const maker = this.#maker(role);
    const make = async () => ({
      input: (await input?.(await this.#client(maker))) ?? {},
      headers,
      bytes: await bytes?.(),
    });
    if (!this.#sound.has(maker)) this.#sound.set(maker, make());
    return this.#sound.get(maker);
  }
}
