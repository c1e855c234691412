import {
  gifts,
  type GiftSumsView,
  type GivingMonthView,
  type GivingTotalsView,
} from '@coldspot/contracts';
import { type Context, Handles } from '@coldspot/platform';
import { Controller } from '@nestjs/common';
import { Subscription } from '../subscriptions/subscription.entity';
import { Gift } from './gift.entity';

const SUMS = `
  count(id) AS gifts,
  coalesce(sum(amount_cents), 0) AS "amountCents",
  coalesce(sum(refunded_cents), 0) AS "refundedCents",
  coalesce(sum(disputed_cents), 0) AS "disputedCents",
  coalesce(sum(amount_cents - refunded_cents - disputed_cents), 0) AS "netCents"`;

const BY_MONTH = `
  SELECT to_char(start, 'YYYY-MM') AS month, ${SUMS}
  FROM date_trunc('month', now() AT TIME ZONE 'UTC') AS latest
  CROSS JOIN generate_series(latest - interval '11 months', latest, interval '1 month') AS start
  LEFT JOIN gifts ON sample = $1 AND date_trunc('month', created_at AT TIME ZONE 'UTC') = start
  GROUP BY start ORDER BY start DESC`;

@Controller()
export class TotalsHandlers {
  @Handles(gifts.totals)
  async totals(_: object, { db }: Context<typeof gifts.totals>): Promise<GivingTotalsView> {
    const sample = !(await db.existsBy(Gift, { sample: false }));
    const [allTime] = await db.query<[GiftSumsView]>(
      `SELECT ${SUMS} FROM gifts WHERE sample = $1`,
      [sample],
    );
    const renewing = { status: 'active', cancelAtPeriodEnd: false };
    return {
      allTime,
      months: await db.query<GivingMonthView[]>(BY_MONTH, [sample]),
      monthlyGivers: await db.countBy(Subscription, renewing),
      monthlyCents: (await db.sum(Subscription, 'amountCents', renewing)) ?? 0,
      sample: sample && allTime.gifts > 0,
    };
  }
}
