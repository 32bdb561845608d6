import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import excel from 'exceljs';
import { sessions } from '#db/schema/accounts/accounts.ts';
import { purchases } from '#db/schema/earnings/sales.ts';
import { grant } from '#server/features/billing/wallet/grant.ts';
import { password, type Member, type Site } from './site.ts';

export const bankAccount = { bank: '달빛은행', accountNumber: '110-2345-678901', holder: '한서윤' };

export function addPayoutAccount(author: Member, changes = {}) {
  return author.api.settlements.savePayoutAccount({ ...bankAccount, currentPassword: password, ...changes });
}

/** Sets the clock, and keeps everyone signed in. */
export async function travelTo(site: Site, moment: string) {
  await site.db.update(sessions).set({ expiresAt: new Date('2100-01-01') });
  site.advance(Date.parse(moment) - site.services.clock.now().getTime());
}

/** It never expires, so it is spent after any that was given. */
export function giveBoughtCash(site: Site, member: Member, amount = 1_000_000, paidWon = amount) {
  const items = [{ asset: 'cash' as const, amount, paidWon, expiresInHours: null }];
  return grant(site.services, { userId: member.id, key: randomUUID(), reason: 'test', items });
}

/** Their cash cost one won each, and is spent before what sign-up gave them. */
export async function signUpBuyer(site: Site) {
  const buyer = await site.signUp();
  const items = [{ asset: 'cash' as const, amount: 500_000, paidWon: 500_000, expiresInHours: 24 * 29 }];
  await grant(site.services, { userId: buyer.id, key: randomUUID(), reason: 'test', items });
  return buyer;
}

export async function refundEpisode(site: Site, admin: Member, episodeId: string, reason = '중복 구매') {
  const [purchase] = await site.db.select().from(purchases).where(eq(purchases.episodeId, episodeId));
  await admin.api.sales.refund({ purchaseId: purchase!.id, reason });
}

/** Each sheet's rows, as objects keyed by their headers. */
export async function readWorkbook(bytes: ArrayBuffer) {
  const workbook = await new excel.Workbook().xlsx.load(bytes);
  const sheets = workbook.worksheets.map((sheet) => {
    const [headers, ...rows] = sheet.getSheetValues().slice(1) as excel.CellValue[][];
    const keyed = rows.map((row) =>
      Object.fromEntries(headers!.flatMap((name, index) => [[name, row[index]]])),
    );
    return [sheet.name, keyed] as const;
  });
  return { workbook, sheets: Object.fromEntries(sheets) };
}

/** Copies the one sale that exists. The copies have no place in the ledger, so the audit refuses them. */
export async function multiplySale({ db }: Site, copies: number) {
  await db.execute(sql`
    with copied as (
      insert into holds (user_id, entry_point, request_id, request_hash, asset, amount, state, owner, deadline, created_at)
      select user_id, entry_point, gen_random_uuid(), request_hash, asset, amount, state, owner, deadline, created_at - n * interval '13 seconds'
      from holds, generate_series(1, ${copies}::int) n where entry_point = 'episode-purchase' returning *
    ), bought as (
      insert into purchases (user_id, episode_id, hold_id, price, created_at, refunded_at)
      select p.user_id, p.episode_id, h.id, p.price, h.created_at, h.created_at from purchases p, copied h returning *
    )
    insert into settlements
    select (jsonb_populate_record(s, jsonb_build_object(
      'id', gen_random_uuid(), 'purchase_id', p.id, 'purchased_at', p.created_at, 'created_at', p.created_at))).*
    from settlements s, bought p`);
  await db.execute(sql`analyze`);
}
