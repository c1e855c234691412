import { Column, Entity, PrimaryColumn } from 'typeorm';

/** An account's customer at Stripe, which is there before any subscription is. */
@Entity('customers')
export class Customer {
  @PrimaryColumn('uuid') userId!: string;
  @Column('text') customerId!: string;
}
