export const SERVICE_NAMES = [
  'identity',
  'locations',
  'media',
  'chat',
  'payments',
  'moderation',
  'notifications',
] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

/** Every Node program of a running system. */
export const PROGRAM_NAMES = ['gateway', ...SERVICE_NAMES] as const;
export type ProgramName = (typeof PROGRAM_NAMES)[number];
