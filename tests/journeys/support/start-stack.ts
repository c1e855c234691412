import { startStackWithStandIns } from '@coldspot/testing';

/** Starts the stack that all journeys share, unless `TEST_DATA_DIR` names one that is running. */
export default async function startStack(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.TEST_DATA_DIR) return undefined;
  const stack = await startStackWithStandIns({ REPLICAS: 'gateway=2', GUEST_CHAT: 'true' });
  process.env.TEST_DATA_DIR = stack.dataDir;
  return () => stack.stop();
}
