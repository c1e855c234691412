import type { Scene } from './pictures/canvas';
import type { MemberKey } from './sample-members';

/** An invented spot on real water. */
export interface SampleSpot {
  name: string;
  comment: string;
  at: [latitude: number, longitude: number];
  /** The lake, river or inlet. */
  water: string;
  city: string;
  nationalPark?: string;
  by: MemberKey;
  daysAgo: number;
  pictures: Scene[];
  approximate?: true;
  pending?: true;
}
