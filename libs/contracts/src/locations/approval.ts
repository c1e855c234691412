import { defineCalls } from '../core/calls';
import { defineErrors } from '../core/errors';
import { defineEvents } from '../core/events';
import { Int, Text } from '../core/fields';
import { PageInput } from '../core/paging';
import { Latitude, Longitude } from './coordinates';
import { LocationEvent, LocationRef, UpdateLocationInput } from './spots';
import { StaffLocationView } from './views';

export const REJECTION_REASON_LENGTH = 1000;

export class RejectLocationInput extends LocationRef {
  @Text({
    min: 1,
    max: REJECTION_REASON_LENGTH,
    multiline: true,
    required: 'Please provide a reason for rejection',
  })
  rejectionReason!: string;
}

export class StaffUpdateLocationInput extends UpdateLocationInput {
  @Latitude({ optional: true }) latitude?: number;
  @Longitude({ optional: true }) longitude?: number;
}

export class PendingCountView {
  @Int() count!: number;
}

export const approval = defineCalls('locations.approval', {
  pending: {
    summary: 'Locations that wait for approval, oldest first',
    http: 'GET /api/admin/locations/pending',
    access: 'staff',
    input: PageInput,
    output: [StaffLocationView],
    paged: true,
  },
  pendingCount: {
    summary: 'How many locations wait for approval',
    http: 'GET /api/admin/locations/pending/count',
    access: 'staff',
    output: PendingCountView,
  },
  approve: {
    summary: 'Put a pending location on the map',
    http: 'POST /api/admin/locations/:id/approve',
    access: 'staff',
    input: LocationRef,
    output: StaffLocationView,
  },
  reject: {
    summary: 'Turn a pending location down, with a reason for its submitter',
    http: 'POST /api/admin/locations/:id/reject',
    access: 'staff',
    input: RejectLocationInput,
    output: StaffLocationView,
  },
  update: {
    summary: 'Edit any location',
    http: 'PATCH /api/admin/locations/:id',
    access: 'staff',
    input: StaffUpdateLocationInput,
    output: StaffLocationView,
  },
  remove: {
    summary: 'Delete any location',
    http: 'DELETE /api/admin/locations/:id',
    access: 'staff',
    input: LocationRef,
  },
});

export const approvalEvents = defineEvents('locations', {
  approved: LocationEvent,
  rejected: LocationEvent,
});

export const approvalErrors = defineErrors({
  location_already_reviewed: [409, 'This location has already been reviewed.'],
});
