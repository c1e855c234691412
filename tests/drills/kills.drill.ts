import { SERVICE_NAMES } from '@coldspot/contracts';
import { runDrills } from './support/drill';
import { kill, killOneGateway, longNatsOutage } from './support/drills';

runDrills(
  ['gateway'],
  [
    ...[...SERVICE_NAMES, 'nats', 'redis', 'postgres', 's3', 'mail'].map(kill),
    killOneGateway,
    longNatsOutage,
  ],
);
