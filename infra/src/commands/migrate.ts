import { SERVICE_NAMES } from '@coldspot/contracts';
import { run } from '../programs/run';
import { prepareDatabase } from '../servers/database-roles';
import type { Settings } from '../settings';
import { withServices } from '../stack/attach';
import { loadSecrets } from '../stack/data-folder';
import { nodeArguments } from '../stack/node-programs';
import { inheritedEnvironment } from '../supervisor/supervised-process';
import { messageOf, print, Problem } from '../terminal';

export function migrate(settings: Settings): Promise<void> {
  return withServices(settings, [], async ({ databaseUrl }) => {
    // A running stack may be older than this command, and lack a new service's role.
    const urls = await prepareDatabase(databaseUrl, loadSecrets(settings.DATA_DIR));
    const outcomes = await Promise.allSettled(
      SERVICE_NAMES.map(async (name) => {
        const env = { ...inheritedEnvironment(), DATABASE_URL: urls[name] };
        await run(process.execPath, [...nodeArguments(name), 'migrate'], { env });
        print(`${name}: up to date`);
      }),
    );
    const failures = outcomes.flatMap((outcome, index) =>
      outcome.status === 'rejected'
        ? [`${String(SERVICE_NAMES[index])}: ${messageOf(outcome.reason)}`]
        : [],
    );
    if (failures.length > 0) throw new Problem(failures.join('\n'));
  });
}
