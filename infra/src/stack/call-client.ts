// The part of the command that is loaded only when it calls a service.
export { runParkedCommand, withCallClient } from '@coldspot/platform';
