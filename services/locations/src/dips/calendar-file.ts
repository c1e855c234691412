import { dipLink } from '@coldspot/contracts';
import ical, { type ICalEventData, ICalEventStatus } from 'ical-generator';
import type { DipDetails } from './dip-view';

const REFRESH_SECONDS = 3600;

function statusOf({ cancelled, rsvp }: DipDetails): ICalEventStatus {
  if (cancelled) return ICalEventStatus.CANCELLED;
  return rsvp === 'waiting' ? ICalEventStatus.TENTATIVE : ICalEventStatus.CONFIRMED;
}

/** In UTC, so that no calendar's own zone rules can move it. It names nobody who goes. */
function entryOf(dip: DipDetails, origin: string): ICalEventData {
  const { location } = dip;
  const url = origin + dipLink(dip.id);
  return {
    id: `${dip.seriesId}-${dip.id}`,
    sequence: dip.revision,
    stamp: dip.revisedAt,
    start: dip.startsAt,
    end: dip.endsAt,
    summary: dip.sample ? `Sample: ${dip.title}` : dip.title,
    description: [dip.description, url].filter(Boolean).join('\n\n'),
    status: statusOf(dip),
    url,
    location: location && {
      title: [location.name, location.city].filter(Boolean).join(', '),
      // A calendar would give directions to a rounded point as if it were the place.
      ...(!location.approximate &&
        !dip.cancelled && { geo: { lat: location.latitude, lon: location.longitude } }),
    },
  };
}

export function calendarFile(dips: DipDetails[], origin: string, isFeed = false): string {
  const calendar = ical({
    prodId: { company: 'Coldspot', product: 'Group dips' },
    ...(isFeed && { name: 'Coldspot', ttl: REFRESH_SECONDS }),
    events: dips.map((dip) => entryOf(dip, origin)),
  });
  return `${calendar.toString()}\r\n`;
}
