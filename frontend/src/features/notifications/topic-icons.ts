import type { NoticeTopic } from '@coldspot/contracts';
import {
  AlarmClock,
  BellRing,
  CalendarClock,
  Flag,
  HandHeart,
  type LucideIcon,
  MapPin,
  ShieldAlert,
} from 'lucide-react';

export const TOPIC_ICONS: Record<NoticeTopic, LucideIcon> = {
  submissions: MapPin,
  dipReminders: AlarmClock,
  dipChanges: CalendarClock,
  followedSpots: BellRing,
  reports: Flag,
  account: ShieldAlert,
  gifts: HandHeart,
};
