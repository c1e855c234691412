import { makeDatabaseTemplate, startStackWithStandIns } from '@coldspot/testing';
import type { FullConfig } from '@playwright/test';

/**
 * Starts a stack for each worker, unless `TEST_DATA_DIR` names one that is running. Journeys read
 * global chat and staff queues, so two at once on one stack would see each other.
 */
export default async function startStacks({ workers }: FullConfig): Promise<() => Promise<void>> {
  const stops: (() => Promise<void>)[] = [];
  const stopAll = async (): Promise<void> => void (await Promise.all(stops.map((stop) => stop())));
  if (process.env.TEST_DATA_DIR) return stopAll;
  try {
    stops.push(await makeDatabaseTemplate());
    const starts = Array.from({ length: workers }, async (_, worker) => {
      const stack = await startStackWithStandIns({ REPLICAS: 'gateway=2', GUEST_CHAT: 'true' });
      stops.push(stack.stop);
      process.env[`TEST_DATA_DIR_${worker}`] = stack.dataDir;
    });
    // Each has ended before a failure is thrown, so that none is left running.
    await Promise.allSettled(starts);
    await Promise.all(starts);
  } catch (error) {
    await stopAll();
    throw error;
  }
  return stopAll;
}
