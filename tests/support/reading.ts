import { randomUUID } from 'node:crypto';
import type { Member } from './site.ts';

/** Buys at whatever total is asked. */
export async function buyEpisodes(member: Pick<Member, 'api'>, novelId: string, episodeIds: string[]) {
  const order = { novelId, episodeIds, requestId: randomUUID() };
  return member.api.sales.buy(order).catch((error) => {
    if (error.failure?.code !== 'wallet.confirmPrice') throw error;
    return member.api.sales.buy({ ...order, quote: error.failure.quote.token });
  });
}

/** A paragraph with an id of the test's choosing. */
export function paragraph(id: string, text: string) {
  return { type: 'paragraph' as const, id, children: [{ text }] };
}
