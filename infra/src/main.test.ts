import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, copyFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { audit, PROGRAM_NAMES, sanctions, SERVICE_NAMES } from '@coldspot/contracts';
import {
  eventually,
  freePort,
  offlineEnvironment,
  sharedStack,
  uniqueEmail,
} from '@coldspot/testing';
import { fromBufferPromise } from 'yauzl';
import { ROOT } from './files';

const stack = sharedStack();
const folder = mkdtempSync(join(tmpdir(), 'coldspot test '));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

async function coldspot(args: string[], settings: Record<string, string> = {}) {
  const child = spawn(process.execPath, [join(ROOT, 'infra/bin/coldspot.mjs'), ...args], {
    cwd: folder,
    env: { ...offlineEnvironment(stack.dataDir), ...settings },
  });
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, code };
}

describe('beside a running stack', () => {
  test('status lists each process as ready', async () => {
    const { url, mailUrl, processes } = JSON.parse((await coldspot(['status', '--json'])).stdout);
    expect({ url, mailUrl }).toEqual({ url: stack.url, mailUrl: stack.state.mailUrl });
    for (const name of ['nginx', 'postgres', 'nats', 'redis', ...PROGRAM_NAMES]) {
      expect(processes).toContainEqual({ name, pid: expect.any(Number), ready: true });
    }
  });

  test('admin creates a member who signs in with the printed password', async () => {
    const email = uniqueEmail();
    const { stdout } = await coldspot(['admin', email]);
    const { user } = await stack.signIn(email, /Password.*: (\S+)/.exec(stdout)?.[1] ?? '');
    expect(user).toMatchObject({ isAdmin: true, isCommunityMember: true });
  });

  test('admin promotes an account and leaves its password alone', async () => {
    const { user, password } = await stack.user();
    await coldspot(['admin', user.email], { ADMIN_PASSWORD: 'another password' });
    expect((await stack.signIn(user.email, password)).user.isAdmin).toBe(true);
  });

  test("export writes a banned person's data, and the audit log says so", async () => {
    const [admin, { user }] = await Promise.all([stack.admin(), stack.user()]);
    await admin.call(sanctions.ban, { userId: user.id, reason: 'Threats' });
    const file = join(folder, 'banned.zip');
    expect(await coldspot(['export', user.email, file])).toMatchObject({ code: 0 });

    const zip = await fromBufferPromise(readFileSync(file));
    let sanctioned = '';
    for await (const entry of zip.eachEntry()) {
      if (entry.fileName !== 'identity/sanctions.json') continue;
      sanctioned = await text(await zip.openReadStreamPromise(entry));
    }
    expect(JSON.parse(sanctioned)).toMatchObject([{ kind: 'ban', reason: 'Threats' }]);
    await eventually(async () =>
      expect(await admin.call(audit.list, { q: user.id })).toContainEqual(
        expect.objectContaining({ action: 'user.exported', actor: null }),
      ),
    );
  });

  test('migrate finds every service up to date', async () => {
    const { stdout, code } = await coldspot(['migrate']);
    expect(code).toBe(0);
    for (const name of SERVICE_NAMES) expect(stdout).toContain(`${name}: up to date`);
  });

  test('a second start on the same data says where the first is, and leaves it running', async () => {
    const before = stack.state;
    const { stderr, code } = await coldspot(['start'], { PORT: String(await freePort()) });
    expect(code).toBe(1);
    expect(stderr).toContain(`(process ${before.supervisorPid}, at ${stack.url})`);
    expect(stack.state).toEqual(before);
  });

  test('a start on a port in use names the port and the setting', async () => {
    const { port } = new URL(stack.url);
    const { stderr, code } = await coldspot(['start'], { PORT: port, DATA_DIR: 'port' });
    expect(code).toBe(1);
    expect(stderr).toMatch(new RegExp(`Port ${port} is already in use.*set PORT`));
  });
});

describe('with no stack running', () => {
  test('status fails, and lists no process', async () => {
    const { stdout, code } = await coldspot(['status', '--json'], { DATA_DIR: 'none' });
    expect(code).toBe(1);
    expect(JSON.parse(stdout).processes).toEqual([]);
  });

  test('admin starts what it needs below a private folder with spaces, then stops it', async () => {
    const settings = { DATA_DIR: 'my data', ADMIN_PASSWORD: 'a chosen password' };
    const email = uniqueEmail();
    const first = await coldspot(['admin', email], settings);
    expect(first).toMatchObject({ code: 0, stdout: `Created the admin ${email}.\n` });
    expect(readdirSync(join(folder, 'my data/run/children'))).toEqual([]);
    expect(existsSync(join(folder, 'my data/stack.json'))).toBe(false);
    expect((await coldspot(['admin', email], settings)).stdout).toContain('is now an admin');
  });

  test('a start refuses to leave the store that holds the photos', async () => {
    const DATA_DIR = mkdtempSync(join(folder, 'store'));
    copyFileSync(join(stack.dataDir, 'state.json'), join(DATA_DIR, 'state.json'));
    const state = readFileSync(join(DATA_DIR, 'state.json'), 'utf8');
    const settings = { DATA_DIR, MEDIA_DIR: 'elsewhere', PORT: String(await freePort()) };
    const { stderr, code } = await coldspot(['start'], settings);
    expect(code).toBe(1);
    expect(stderr).toContain('keeps its photos in');
    expect(readFileSync(join(DATA_DIR, 'state.json'), 'utf8')).toBe(state);
  });

  test('with nothing to install with, setup prints the one line to run', async () => {
    const bare = { PATH: folder, MAMBA_EXE: '', CONDA_EXE: '', PROGRAMS_DIR: 'programs' };
    const { stderr, code } = await coldspot(['setup'], bare);
    expect(code).toBe(1);
    expect(stderr).toMatch(/Run this, then start again:\n\n {2}brew install .*ffmpeg\n/);
  });

  test('a bad setting is named before anything is created', async () => {
    const { stderr, code } = await coldspot(['start'], { DATA_DIR: 'bad', PORT: 'eighty' });
    expect(code).toBe(1);
    expect(stderr).toContain('Bad setting PORT: Must be a whole number');
    expect(existsSync(join(folder, 'bad'))).toBe(false);
  });
});
