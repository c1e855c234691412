import { runService, ServiceSettings } from '@coldspot/platform';
import { ModerationModule } from './moderation.module';

runService({
  name: 'moderation',
  module: ModerationModule,
  settings: ServiceSettings,
  entities: [],
  migrations: [],
});
