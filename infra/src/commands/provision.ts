import { prepareRoles } from '../servers/database-roles';
import { messageOf, print, Problem } from '../terminal';

export async function provision(): Promise<void> {
  const { deployedDatabase } = await import('../deployment/environment');
  const { adminUrl, passwords } = deployedDatabase();
  await prepareRoles(adminUrl, passwords).catch((error: unknown) => {
    throw new Problem(`Cannot set up the database at DATABASE_URL: ${messageOf(error)}`);
  });
  print(`The database is ready for ${[...passwords.keys()].join(', ')}.`);
}
