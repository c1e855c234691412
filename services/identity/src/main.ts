import { runService } from '@coldspot/platform';
import { User } from './accounts/user.entity';
import { Block } from './blocks/block.entity';
import { IdentitySettings } from './config';
import { EmailChange } from './email-changes/email-change.entity';
import { IdentityModule } from './identity.module';
import { Accounts1798000000001 } from './migrations/1798000000001-accounts';
import { ResetToken } from './password-resets/reset-token.entity';
import { Session } from './sessions/session.entity';

runService({
  name: 'identity',
  module: IdentityModule,
  settings: IdentitySettings,
  entities: [User, Session, ResetToken, Block, EmailChange],
  migrations: [Accounts1798000000001],
});
