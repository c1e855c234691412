import type { Repeat } from '@coldspot/contracts';
import type { MemberKey } from './sample-members';

export interface SampleDip {
  spot: string;
  host: MemberKey;
  title: string;
  description: string;
  inDays: number;
  time: string;
  every?: Repeat;
  capacity?: number;
  /** In the order in which they join its first date. */
  people: MemberKey[];
}

export const SAMPLE_DIPS: SampleDip[] = [
  {
    spot: 'Glass Morning Cove',
    host: 'otter',
    title: 'First light at the cove',
    description: 'We meet by the picnic tables. Newcomers are welcome, and so is staying dry.',
    inDays: 2,
    time: '08:30',
    every: 'week',
    capacity: 12,
    people: ['otter', 'loon', 'duckling'],
  },
  {
    spot: 'Kettle-On Corner',
    host: 'loon',
    title: 'A small dip and a big pot of tea',
    description: 'Bring a mug, a mat to stand on and more layers than you think you need.',
    inDays: 4,
    time: '12:15',
    capacity: 3,
    people: ['loon', 'pika', 'heron', 'otter'],
  },
  {
    spot: 'Freighter View',
    host: 'orca',
    title: 'Monthly salt-water social',
    description: 'We look at the water together first, and call it off if anyone is unsure.',
    inDays: 6,
    time: '10:00',
    every: 'month',
    people: ['orca', 'pika'],
  },
];

type SampleReview = [by: MemberKey, rating: number, comment: string, waterTemp?: number];

export const SAMPLE_REVIEWS: Record<string, SampleReview[]> = {
  'Glass Morning Cove': [
    ['loon', 5, 'Gravel underfoot and an obvious way out. Worth the early alarm.', 4],
    ['pika', 4, 'Lovely, but the wind arrives by mid-morning. Bring something to change behind.'],
    ['duckling', 5, 'My first time. I only went in to my knees, and nobody minded.'],
  ],
  'Kettle-On Corner': [
    ['otter', 4, 'The walk back to the car is short, which counts for a lot with numb feet.', 3.5],
    ['heron', 3, 'The stones are slippery, so wear shoes.'],
  ],
  'Larch Needle Landing': [['orca', 5, 'I came for the water and stayed for the colours.']],
  'Lunch Hour Eddy': [['pika', 2, 'Handy, but too much current for my liking.']],
  'Freighter View': [
    ['otter', 4, 'Busy on weekends. At low tide it is a long wade.', 8],
    ['loon', 5, 'Somebody always has a spare towel.'],
  ],
};

export const SAMPLE_FOLLOWS: [by: MemberKey, spot: string][] = [
  ['otter', 'Kettle-On Corner'],
  ['duckling', 'Glass Morning Cove'],
];
