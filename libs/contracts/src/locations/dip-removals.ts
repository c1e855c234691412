import { defineCalls } from '../core/calls';
import { defineErrors } from '../core/errors';
import { SerialId, Text, Uuid } from '../core/fields';
import { AttendeeRef, AttendeesInput } from './rsvps';

export class RemovedPersonView {
  @SerialId({ description: 'Of the removal' }) id!: number;
  @Uuid() userId!: string;
  @Text() displayName!: string;
}

export const dipRemovals = defineCalls('locations.dipRemovals', {
  add: {
    summary:
      'Take someone off a dip and every coming date of its series, as the host. They cannot join again. Harmless to repeat.',
    http: 'PUT /api/events/:id/removals/:userId',
    access: 'user',
    input: AttendeeRef,
    rateLimit: { requests: 120, seconds: 3600 },
  },
  undo: {
    summary: 'Let someone join the dip and its series again, as the host. Harmless to repeat.',
    http: 'DELETE /api/events/:id/removals/:userId',
    access: 'user',
    input: AttendeeRef,
  },
  list: {
    summary: 'Who was removed from a dip, for the host',
    http: 'GET /api/events/:id/removals',
    access: 'user',
    input: AttendeesInput,
    output: [RemovedPersonView],
    paged: true,
  },
});

export const dipRemovalErrors = defineErrors({
  removing_the_host: [400, 'You host this dip. Give up your place instead.'],
  removed_from_dip: [403, 'The host has removed you from this dip.'],
  not_on_this_dip: [404, 'This person has not joined this dip.'],
  removing_from_the_water: [409, 'This person is ticked in the water. Tick them out first.'],
});
