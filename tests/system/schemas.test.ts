import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { SERVICE_NAMES } from '@coldspot/contracts';
import { sharedStack } from '@coldspot/testing';

const stack = sharedStack();
const run = (program, args, env) =>
  promisify(execFile)(process.execPath, [`dist/${program}/main.js`, ...args], { env });

describe.each(SERVICE_NAMES)('%s', (service) => {
  const DATABASE_URL = stack.state.serviceDatabaseUrls[service];

  it('has migrations that match its entities', async () => {
    const { stdout, stderr } = await run(service, ['drift'], { DATABASE_URL });
    expect(stdout.trim() + stderr).toBe('');
  });

  it("cannot read another service's tables", async () => {
    for (const other of SERVICE_NAMES.filter((name) => name !== service)) {
      await expect(stack.sql(`SELECT 1 FROM ${other}.outbox`, [], DATABASE_URL)).rejects.toThrow(
        'permission denied',
      );
    }
  });

  it('takes no byte stream that the gateway did not sign', async () => {
    const { port } = stack.state.processes.find(({ name }) => name === service);
    const headers = { 'x-coldspot-call': `${btoa('{"subject":"x"}')}.${'A'.repeat(43)}` };
    expect((await fetch(`http://127.0.0.1:${port}/stream`, { headers })).status).toBe(401);
  });
});

it('names each bad setting, without its value, and does not start', async () => {
  const failure = await run('identity', [], { PORT: 'eighty', SIGNING_SECRET: 'hunter2' }).catch(
    (error) => error,
  );
  expect(failure.code).toBe(78);
  expect(failure.stderr).toContain('PORT: Must be a whole number');
  expect(failure.stderr).toContain('SIGNING_SECRET: Must be at least 32 characters');
  expect(failure.stderr).not.toContain('hunter2');
});
