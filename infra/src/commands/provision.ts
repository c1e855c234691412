import { IS_DEPLOYED } from '../deployment/deployed';
import { prepareRoles } from '../servers/database-roles';
import { messageOf, print, Problem } from '../terminal';

export async function provision(): Promise<void> {
  if (!IS_DEPLOYED && !process.env.DATABASE_URL) {
    throw new Problem(
      'This command is for Compose and Kubernetes, and needs DATABASE_URL and one for each service. `coldspot start` sets up its own database.',
    );
  }
  const { deployedDatabase } = await import('../deployment/environment');
  const { adminUrl, passwords } = deployedDatabase();
  await prepareRoles(adminUrl, passwords).catch((error: unknown) => {
    throw new Problem(`Cannot set up the database at DATABASE_URL: ${messageOf(error)}`);
  });
  print(`The database is ready for ${[...passwords.keys()].join(', ')}.`);
}
