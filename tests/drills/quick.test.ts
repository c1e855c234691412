import { runDrills } from './support/drill';
import { freeze, kill, killOneGateway, rollingRestart } from './support/drills';

const DOUBLED = ['gateway', 'media'];

runDrills(DOUBLED, [
  ...['moderation', 'redis', 'nats', 'postgres'].map(kill),
  killOneGateway,
  freeze('locations'),
  rollingRestart(DOUBLED),
]);
