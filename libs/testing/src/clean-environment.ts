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
