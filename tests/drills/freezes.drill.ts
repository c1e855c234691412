import { SERVICE_NAMES } from '@coldspot/contracts';
import { runDrills } from './support/drill';
import { freeze, freezeHoldingLock, freezeOneReplica } from './support/drills';

runDrills(
  ['gateway', 'locations'],
  [
    freezeOneReplica('locations'),
    freezeHoldingLock,
    ...['nats', 'redis', 'postgres', 's3', ...SERVICE_NAMES].map(freeze),
  ],
);
