import { startStackWithStandIns } from '../stack-with-stand-ins';

declare global {
  var startedStack: { dataDir: string; stop: () => Promise<void> } | undefined;
}

/** With `TEST_DATA_DIR` set, tests use the stack that already runs on that folder. */
export default async function startSharedStack(): Promise<void> {
  if (process.env.TEST_DATA_DIR) return;
  // Two gateways, so that every test also shows that it does not matter which one answers.
  globalThis.startedStack = await startStackWithStandIns({ REPLICAS: 'gateway=2' });
  process.env.TEST_DATA_DIR = globalThis.startedStack.dataDir;
}
