import type { NoticeTopic } from '@coldspot/contracts';
import {
  AlarmClock,
  CalendarClock,
  HandHeart,
  Heart,
  type LucideIcon,
  MapPin,
  ShieldAlert,
} from 'lucide-react';

export const TOPIC_ICONS: Record<NoticeTopic, LucideIcon> = {
  submissions: MapPin,
  dipReminders: AlarmClock,
  dipChanges: CalendarClock,
  followedSpots: Heart,
  account: ShieldAlert,
  gifts: HandHeart,
};
