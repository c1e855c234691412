import { SERVICE_NAMES } from '@coldspot/contracts';
import { runDrills } from './support/drill';
import { freeze, freezeHoldingLock, freezeOneReplica } from './support/drills';

runDrills(
  ['gateway', 'locations'],
  [
    ...[...SERVICE_NAMES, 'nats', 'redis', 'postgres', 's3'].map(freeze),
    freezeOneReplica('locations'),
    freezeHoldingLock,
  ],
);
