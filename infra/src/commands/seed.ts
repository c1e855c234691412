import { SERVICE_NAMES } from '@coldspot/contracts';
import type { Settings } from '../settings';
import { withBus } from '../stack/attach';
import { addSamples, printSampleSignIns } from '../stack/sample-community';

export async function seed(settings: Settings): Promise<void> {
  await withBus(settings, SERVICE_NAMES, (connections) => addSamples(settings, connections));
  printSampleSignIns(settings);
}
