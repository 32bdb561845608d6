import { isIPv6 } from 'node:net';

const groupsOf = (part: string): string[] => part.split(':').filter(Boolean);

/** One IPv6 subscriber holds a whole /64, and could take a new address from it for every request. */
export function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map(groupsOf);
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  const prefix = [...head, ...zeros, ...tail].slice(0, 4);
  return `${prefix.map((group) => Number.parseInt(group, 16).toString(16)).join(':')}::/64`;
}
