import { SERVICE_NAMES } from '@coldspot/contracts';
import { runDrills } from './support/drill';
import { freeze, freezeHoldingLock } from './support/drills';

runDrills(
  ['gateway'],
  [freezeHoldingLock, ...['nats', 'redis', 'postgres', 's3', ...SERVICE_NAMES].map(freeze)],
);
