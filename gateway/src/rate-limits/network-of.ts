import { isIPv4 } from 'node:net';
import ipaddr from 'ipaddr.js';

/** What one visitor controls: an IPv4 address, or a whole IPv6 /64. */
export function networkOf(ip = ''): string {
  if (isIPv4(ip)) return ip;
  if (!ipaddr.isValid(ip)) return 'unknown';
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}
