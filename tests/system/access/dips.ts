import { calendars, reviews, rsvps } from '@coldspot/contracts';
import { dipInput, scheduleDip, scheduleDipSoon } from '@coldspot/testing';
import {
  anyone,
  approvedLocation as approved,
  hiddenFromOthers,
  members,
  owners,
  pendingLocation as pending,
  people,
  plus,
  signedIn,
} from './roles';

const hostOnly = (ok = 200) => [401, 403, 403, ok, 403, 403];
const nobody = [401, 404, 404, 404, 404, 404];

// One spot serves every row that leaves it as it is.
let shared;
const spot = () => (shared ??= approved());
const followed = (make) => async () => ({ locationId: (await make()).id });

const dip = async () => ({ id: (await scheduleDip(people.submitter, (await spot()).id)).id });

async function memberGoing() {
  const { id } = await scheduleDipSoon(people.submitter, (await spot()).id);
  await people.member.call(rsvps.join, { id });
  return { id };
}

const memberOnTheList = async () => ({ ...(await memberGoing()), userId: people.member.user.id });

async function review() {
  const { id } = await people.submitter.call(reviews.write, { ...(await spot()), rating: 4 });
  return { id };
}

async function feed() {
  const { url } = await people.submitter.call(calendars.renewFeed);
  return { token: new URL(url).searchParams.get('token') };
}

const readsOfASpot = [
  { statuses: signedIn(), input: spot },
  { statuses: hiddenFromOthers(), input: pending },
];

export const dipsRoutes = {
  'GET /api/events': [{ statuses: signedIn() }],
  'GET /api/locations/:id/events': readsOfASpot,
  'GET /api/locations/:id/clock': readsOfASpot,
  'POST /api/events': [
    { statuses: members(201), input: async () => dipInput((await spot()).id) },
    { statuses: members(404), input: async () => dipInput((await pending()).id) },
  ],
  'GET /api/events/:id': [{ statuses: signedIn(), input: dip }],
  'PATCH /api/events/:id': [{ statuses: hostOnly(), input: plus(dip, { title: 'Renamed' }) }],
  'POST /api/events/:id/cancel': [{ statuses: owners(), input: dip }],

  'PUT /api/events/:id/rsvp': [{ statuses: signedIn(), input: dip }],
  'DELETE /api/events/:id/rsvp': [{ statuses: signedIn(204), input: dip }],
  'GET /api/events/:id/attendees': [
    { statuses: [401, 403, 200, 200, 403, 403], input: memberGoing },
  ],
  'PUT /api/events/:id/attendees/:userId': [
    { statuses: hostOnly(204), input: plus(memberOnTheList, { water: 'in' }) },
  ],
  'GET /api/events/:id/removals': [{ statuses: hostOnly(), input: dip }],
  'PUT /api/events/:id/removals/:userId': [{ statuses: hostOnly(204), input: memberOnTheList }],
  'DELETE /api/events/:id/removals/:userId': [{ statuses: hostOnly(204), input: memberOnTheList }],

  'GET /api/events/:id/calendar.ics': [{ statuses: signedIn(), input: dip }],
  'GET /api/calendar.ics': [
    { statuses: anyone(), input: feed },
    { statuses: anyone(404), input: () => ({ token: 'unknown' }) },
  ],
  'GET /api/calendar-feed': [{ statuses: signedIn() }],
  'POST /api/calendar-feed': [{ statuses: signedIn() }],
  'DELETE /api/calendar-feed': [{ statuses: signedIn(204) }],

  'GET /api/locations/:id/reviews': readsOfASpot,
  'POST /api/locations/:id/reviews': [
    { statuses: signedIn(201), input: plus(spot, { rating: 5 }) },
    { statuses: nobody, input: plus(pending, { rating: 5 }) },
  ],
  'DELETE /api/reviews/:id': [{ statuses: owners(204), input: review }],

  'GET /api/favorites/:locationId/follow': [{ statuses: signedIn(), input: followed(spot) }],
  'PUT /api/favorites/:locationId/follow': [
    { statuses: signedIn(), input: followed(spot) },
    { statuses: nobody, input: followed(pending) },
  ],
  'DELETE /api/favorites/:locationId/follow': [{ statuses: signedIn(), input: followed(spot) }],
};
