/** As a stopwatch shows it: `2:05`, or `1:02:05`. */
export function formatDuration(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const [first, ...rest] = [...(hours ? [hours] : []), minutes, seconds % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, '0'))].join(':');
}
