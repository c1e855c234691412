import { PROGRAM_NAMES } from '@coldspot/contracts';
import { runDrills } from './support/drill';
import { rollingRestart } from './support/drills';

runDrills(
  PROGRAM_NAMES,
  PROGRAM_NAMES.map((name) => rollingRestart([name])),
);
