import { makeDatabaseTemplate } from '../database-template';
import { startStackWithStandIns } from '../stack-with-stand-ins';

declare global {
  var stopSharedStack: (() => Promise<void>) | undefined;
}

/** With `TEST_DATA_DIR` set, tests use the stack that already runs on that folder. */
export default async function startSharedStack(): Promise<void> {
  if (process.env.TEST_DATA_DIR) return;
  const removeTemplate = await makeDatabaseTemplate();
  // Two gateways, so that every test also shows that it does not matter which one answers.
  const stack = await startStackWithStandIns({ REPLICAS: 'gateway=2' }).catch(
    async (error: unknown) => {
      await removeTemplate();
      throw error;
    },
  );
  process.env.TEST_DATA_DIR = stack.dataDir;
  globalThis.stopSharedStack = () => stack.stop().finally(removeTemplate);
}
