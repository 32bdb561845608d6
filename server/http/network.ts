import ipaddr from 'ipaddr.js';

/** One IPv6 subscriber holds a whole /64, and could take a new address from it for every request. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address) || ipaddr.process(address).kind() === 'ipv4') return address;
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`).toString()}/64`;
}
