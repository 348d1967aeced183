import { rejectValue } from '@games/core/engine';
import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** Whether an address is one of the host's proxies. */
export type Proxies = (address: Address) => boolean;

const NAMED_RANGES = new Map([
  ['loopback', ['127.0.0.0/8', '::1/128']],
  ['private', ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7']],
]);

function readRange(text: string): [Address, number] {
  if (ipaddr.isValidCIDR(text)) return ipaddr.parseCIDR(text);
  if (!ipaddr.isValid(text)) {
    rejectValue('trustProxy', text, 'an address, a range, "loopback" or "private"');
  }
  const address = ipaddr.process(text);
  return [address, address.toByteArray().length * 8];
}

/** Throws `GameError` for anything but addresses and ranges. */
export function readProxies(names: readonly string[]): Proxies {
  const ranges = names.flatMap((name) => NAMED_RANGES.get(name) ?? name).map(readRange);
  return (address) =>
    ranges.some((range) => range[0].kind() === address.kind() && address.match(range));
}

/** Some proxies add the port. */
const withoutPort = (hop: string): string =>
  hop.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');

/**
 * The network that a request came from: the nearest hop that is not a trusted proxy. With no
 * socket, the nearest is the one that the platform wrote last in `X-Forwarded-For`.
 */
export function addressOf(request: Request, peer: string | undefined, isProxy: Proxies): string {
  const forwarded = request.headers.get('x-forwarded-for')?.match(/[^\s,]+/g) ?? [];
  let address: Address | undefined;
  for (const hop of [...forwarded, ...(peer ? [peer] : [])].reverse().map(withoutPort)) {
    if (!ipaddr.isValid(hop)) break;
    address = ipaddr.process(hop);
    if (!isProxy(address)) break;
  }
  // One household has all of an IPv6 /64.
  return address?.toByteArray().slice(0, 8).join('.') ?? '';
}
