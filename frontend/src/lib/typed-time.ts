/** As a `datetime-local` input holds it: this device's clock, to the minute. */
export function toTypedTime(time: string): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** Null when the input is blank or half filled in. */
export function fromTypedTime(text: string): string | null {
  const date = new Date(text);
  return Number.isNaN(date.getTime()) ? null : date.toISOString();
}
