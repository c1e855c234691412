import type { OptionalTopic } from '@coldspot/contracts';
import { Entity, PrimaryColumn } from 'typeorm';

/** A topic on which a person wants no mail. */
@Entity('opt_outs')
export class OptOut {
  @PrimaryColumn('uuid') userId!: string;
  @PrimaryColumn('text') topic!: OptionalTopic;
}
