import { readFileSync } from 'node:fs';

/**
 * The environment with each setting blank, which means unset and also overrides `.env`.
 * A developer's own DATABASE_URL or SMTP_URL must never reach a stack that tests fill.
 */
export function cleanEnvironment(): NodeJS.ProcessEnv {
  const names = readFileSync('.env.example', 'utf8').match(/(?<=^# )[A-Z\d_]+(?==)/gm) ?? [];
  const blanks = names.filter((name) => name !== 'PROGRAMS_DIR').map((name) => [name, ''] as const);
  return { ...process.env, ...Object.fromEntries(blanks) };
}

/** For a `coldspot` command on that data folder. It calls no outside service, and seeds nothing. */
export function offlineEnvironment(dataDir: string): NodeJS.ProcessEnv {
  return {
    ...cleanEnvironment(),
    DATA_DIR: dataDir,
    OFFLINE: 'true',
    DEMO: 'false',
    // Each of hundreds of Node processes would parse them as it starts.
    NODE_EXTRA_CA_CERTS: undefined,
  };
}
