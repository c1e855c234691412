import { runService, ServiceSettings } from '@coldspot/platform';
import { PaymentsModule } from './payments.module';

runService({
  name: 'payments',
  module: PaymentsModule,
  settings: ServiceSettings,
  entities: [],
  migrations: [],
});
