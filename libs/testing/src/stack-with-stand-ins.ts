import { OwnStack } from './own-stack';
import { noteStandIns, startStandIns } from './stand-ins';

/** Starts a stack whose outside services are stand-ins in this process. */
export async function startStackWithStandIns(
  settings: Record<string, string>,
): Promise<{ dataDir: string; stop: () => Promise<void> }> {
  const standIns = await startStandIns();
  const stack = await OwnStack.start({ ...standIns.settings, ...settings }).catch(
    async (error: unknown) => {
      await standIns.stop();
      throw error;
    },
  );
  noteStandIns(stack.dataDir, standIns);
  return { dataDir: stack.dataDir, stop: () => stack.stop().finally(standIns.stop) };
}
