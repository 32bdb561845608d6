import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { eq, sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { users } from '#db/schema/accounts/accounts.ts';
import { notifications } from '#db/schema/base/notifications.ts';
import { payoutAccounts, statements } from '#db/schema/earnings/settlements.ts';
import { queryRows } from '#db/sql.ts';
import { withhold } from '#domain/earnings/settlement.ts';
import { personalData } from '#server/features/earnings/personal-data.ts';
import { createSerial } from '#tests/support/novels.ts';
import { leave } from '#tests/support/privacy.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import {
  addPayoutAccount,
  readWorkbook,
  refundEpisode,
  signUpBuyer,
  travelTo,
} from '#tests/support/settlements.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

// The tests are one story, since months close in order for the whole site.
let site: Site;
let admin: Member;
let buyer: Member;
let serial: Awaited<ReturnType<typeof createSerial>>;
let other: typeof serial;
const formulas = ['=1+1', '+SUM(A1)', '-2+3', '@HYPERLINK("x")'];

beforeAll(async () => {
  site = await startSite({ startAt: '2031-01-10T00:00:00+09:00' });
  admin = await site.signUp({ staffRole: 'admin' });
  buyer = await signUpBuyer(site);
  const prices = [10_000, 9999, 7777, 3001, 500, 9000];
  const seeds = prices.map((price, index) => ({ price, title: formulas[index] }));
  serial = await createSerial(site, seeds, { title: '=2*3 <&>\uFFFF' });
  other = await createSerial(site, [{ price: 4000 }]);
});
afterAll(() => site.stop());
afterEach(async () => expect(await site.audit()).toEqual([]));

const buy = (...numbers: number[]) =>
  buyEpisodes(
    buyer,
    serial.novelId,
    numbers.map((number) => serial.episodeIds[number - 1]!),
  );
const refund = (number: number) => refundEpisode(site, admin, serial.episodeIds[number - 1]!);
const close = (month: string) => admin.api.settlements.admin.close({ month });
const latest = async ({ author } = serial) => (await author.api.settlements.statements())[0]!;
const pay = async (reference: string, whose = serial) =>
  admin.api.settlements.admin.recordTransfer({ statementId: (await latest(whose)).id, reference });
const bytesOf = async (file: Promise<{ body: ReadableStream }>) =>
  new Response((await file).body).arrayBuffer();
const states = async () =>
  (await serial.author.api.settlements.rows()).items
    .map((row) => `${row.episodeNumber} ${row.kind} ${row.status}`)
    .sort();

test.each([
  [123_456, 3700, 370, 119_386],
  [333, 0, 0, 333],
  [3333, 90, 0, 3243],
  [3334, 100, 10, 3224],
  [-500, 0, 0, 0],
])('₩%i withholds %i and %i, and pays %i', (balance, incomeTax, localTax, netAmount) => {
  expect(withhold(balance)).toEqual({ incomeTax, localTax, netAmount });
});

test('closing settles what is confirmed, once, and leaves what is pending for the next month', async () => {
  expect((await failureOf(close('2030-12'))).code).toBe('settlements.nothingToClose');
  await buy(1, 2, 3);
  await buyEpisodes(buyer, other.novelId, [other.episodeIds[0]!]);
  await refund(3);
  await travelTo(site, '2031-01-31T23:58:00+09:00');
  await buy(4);
  expect((await failureOf(close('2031-01'))).code).toBe('settlements.monthNotOver');
  await travelTo(site, '2031-02-01T00:01:00+09:00');
  await buy(5);
  expect((await failureOf(close('2030-12'))).code).toBe('settlements.outOfOrder');
  expect((await admin.api.settlements.admin.months()).next).toEqual({
    month: '2031-01',
    hasEnded: true,
    confirmed: { count: 3, revenue: 11_999 },
    pending: { count: 1, revenue: 1500 },
  });

  const results = await Promise.all([close('2031-01'), close('2031-01'), close('2031-01')]);
  expect(results.filter(({ closedNow }) => closedNow)).toHaveLength(1);
  expect(await states()).toEqual([
    '1 sale settled',
    '2 sale settled',
    '3 sale cancelled',
    '4 sale pending',
    '5 sale pending',
  ]);
  expect(await latest()).toMatchObject({
    month: '2031-01',
    state: 'due',
    originalAmount: 19_999,
    platformFee: 10_000,
    authorRevenue: 9999,
    incomeTax: 290,
    localTax: 20,
    netAmount: 9689,
  });
});

test('payout details need the password, are stored sealed and shown masked', async () => {
  const { author } = serial;
  expect((await failureOf(pay('T-1'))).code).toBe('settlements.noAccount');
  expect((await failureOf(addPayoutAccount(author, { currentPassword: 'guess' }))).code).toBe(
    'accounts.wrongPassword',
  );
  expect(
    (await failureOf(addPayoutAccount(author, { accountNumber: '12-34\0' }))).fields.accountNumber,
  ).toMatch(/8~20/);
  await addPayoutAccount(author, { accountNumber: '１１０ 2345-678901' });

  const masked = { bank: '달빛은행', accountNumber: '****8901', holder: '한**' };
  expect(await author.api.settlements.payoutAccount()).toMatchObject(masked);
  const { items } = await admin.api.settlements.admin.statements({ month: '2031-01' });
  expect(items.map(({ account }) => account)).toEqual(expect.arrayContaining([masked, null]));
  const [stored] = await site.db.select().from(payoutAccounts);
  expect(stored!.sealed + Buffer.from(stored!.sealed, 'base64url').toString()).not.toMatch(/678901|한서윤/);
});

test('a transfer is recorded once, against the account that the admin was shown', async () => {
  const { id: statementId } = await latest();
  expect((await admin.api.settlements.admin.revealPayee({ statementId })).accountNumber).toBe(
    '1102345678901',
  );
  await addPayoutAccount(serial.author, { accountNumber: '99999999' });
  await Promise.all([pay('T-1'), pay('T-1')]);
  expect((await failureOf(pay('T-2'))).code).toBe('settlements.alreadyPaid');

  const { items } = await admin.api.settlements.admin.statements({ month: '2031-01' });
  expect(items.find(({ id }) => id === statementId)).toMatchObject({
    state: 'paid',
    account: { accountNumber: '****8901' },
  });
  expect((await states()).slice(0, 2)).toEqual(['1 sale paid', '2 sale paid']);
  expect(
    await site.db.select().from(notifications).where(eq(notifications.kind, 'settlementPaid')),
  ).toMatchObject([{ userId: serial.author.id, params: { month: '2031-01', amount: 9689 } }]);
  expect(
    (await admin.api.admin.log({ query: 'settlements.' })).items.map(({ action }) => action).sort(),
  ).toEqual(['settlements.close', 'settlements.pay', 'settlements.revealPayee']);
});

test('a refund after closing is a negative row, and a negative statement carries forward', async () => {
  await refund(1);
  await travelTo(site, '2031-03-02T09:00:00+09:00');
  await close('2031-02');
  expect(await latest()).toMatchObject({
    state: 'carried',
    authorRevenue: -3250,
    incomeTax: 0,
    netAmount: 0,
  });
  expect((await failureOf(pay('T-3'))).code).toBe('settlements.nothingToPay');

  buyer = await signUpBuyer(site);
  await buy(6);
  await travelTo(site, '2031-04-02T09:00:00+09:00');
  await close('2031-03');
  expect(await latest()).toMatchObject({
    state: 'due',
    authorRevenue: 4500,
    carriedIn: -3250,
    netAmount: 1220,
  });
  await pay('T-3');
  expect((await states()).filter((state) => !state.endsWith('paid'))).toEqual(['3 sale cancelled']);
});

test('the workbook agrees with the ledger, and with what was paid, to the won', async () => {
  const file = admin.api.settlements.admin.workbook();
  expect((await file).fileName).toBe('전체_정산내역_2031-04-02.xlsx');
  const { sheets } = await readWorkbook(await bytesOf(file));
  const [ledger] = await queryRows<{ won: number }>(
    site.db,
    sql`select sum(e.amount::bigint * l.paid_won / l.amount)::int as won
      from entries e join lots l on l.id = e.lot_id where e.account = 'spent'`,
  );
  expect(ledger!.won).toBe(26_500);
  const earning = sheets['상세 내역']!.filter((row) => row['상태'] !== '취소');
  const sum = (name: string) => earning.reduce((all, row) => all + row[name], 0);
  expect([sum('결제 금액'), sum('수수료') + sum('작가 수익')]).toEqual([ledger!.won, ledger!.won]);
  const totals = { 건수: earning.length, '결제 금액': ledger!.won, '작가 수익': sum('작가 수익') };
  expect(sheets['요약']!.at(-1)).toMatchObject(totals);
  expect(sheets['작가별']).toMatchObject([
    { '작가 ID': serial.author.id, '작가 수익': 11_249 },
    { '작가 수익': 2000 },
    totals,
  ]);
  const paid = await serial.author.api.settlements.statements();
  expect(paid.reduce((all, row) => all + row.netAmount + row.incomeTax + row.localTax, 0)).toBe(11_249);
  expect(earning[0]!['구매자·후원자']).toBe(buyer.email);

  const january = await readWorkbook(
    await bytesOf(admin.api.settlements.admin.workbook({ month: '2031-01' })),
  );
  expect(january.sheets['작가별']!.at(-1)).toMatchObject({ '작가 수익': 11_999, 실지급액: 9689 + 1940 });
});

test("an author's workbook has their rows alone, typed cells, local times and no whole email", async () => {
  await site.db.update(users).set({ status: 'deleted' }).where(eq(users.id, buyer.id));
  const { workbook, sheets } = await readWorkbook(await bytesOf(serial.author.api.settlements.workbook()));
  const rows = sheets['상세 내역']!;
  const episode = (number: number) => rows.find((row) => row['화수'] === number)!;
  expect(rows.map((row) => row['작품'])).toEqual(Array(7).fill('=2*3 <&>'));
  expect([1, 2, 3, 4].map((number) => episode(number)['회차'])).toEqual(formulas);
  expect(episode(4)).toMatchObject({
    정산율: 0.5,
    '작가 플랜': 'FREE',
    '구매자·후원자': expect.stringMatching(/^u\d\*\*\*@example.com$/),
  });
  expect(episode(4)['발생 일시'].toISOString()).toMatch(/^2031-01-31T23:58/);
  expect(episode(6)['구매자·후원자']).toBeUndefined();
  expect(workbook.worksheets[0]!.getCell('J2').numFmt).toBe('0%');
});

test.skipIf(spawnSync('soffice', ['--version']).status !== 0)(
  'LibreOffice opens the workbook',
  { timeout: 180_000 },
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'inyeon-test-'));
    writeFileSync(
      join(folder, 'book.xlsx'),
      Buffer.from(await bytesOf(serial.author.api.settlements.workbook())),
    );
    const profile = `-env:UserInstallation=${pathToFileURL(folder).href}/profile`;
    const asShown = 'csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,true';
    spawnSync('soffice', [profile, '--headless', '--convert-to', asShown, 'book.xlsx'], { cwd: folder });
    const csv = readFileSync(join(folder, 'book.csv'), 'utf8');
    rmSync(folder, { recursive: true });
    expect(csv).toMatch(/^2031-01-31 23:58:\d\d,판매,.*,=2\*3 <&>,4,.*"3,001",50%,"1,501","1,500",FREE/m);
    expect(csv).toContain(',=1+1,');
  },
);

test('filters take days in the site’s time zone, and refuse nonsense', async () => {
  const { rows } = serial.author.api.settlements;
  const numbers = async (filter: object) => (await rows(filter)).items.map((row) => row.episodeNumber).sort();
  expect(await numbers({ from: '2031-01-31', to: '2031-01-31' })).toEqual([4]);
  expect(await numbers({ month: '2031-02' })).toEqual([1, 4, 5]);
  expect(await numbers({ status: 'cancelled' })).toEqual([3]);
  expect(await numbers({ novelId: other.novelId })).toEqual([]);
  expect((await rows()).totals).toContainEqual({ status: 'paid', count: 6, revenue: 11_249 });
  for (const filter of [
    { from: '2031-02-02', to: '2031-02-01' },
    { to: '9999-12-31' },
    { from: '2031-02-30' },
    { month: '2031-13' },
  ])
    expect((await failureOf(rows(filter))).status).toBe(400);
});

test('refunds that race a closing are each taken back exactly once', async () => {
  const raced = await createSerial(site, Array(8).fill({ price: 1000 }));
  await buyEpisodes(await signUpBuyer(site), raced.novelId, raced.episodeIds);
  await travelTo(site, '2031-05-02T09:00:00+09:00');
  const [first, ...rest] = raced.episodeIds;
  await refundEpisode(site, admin, first!);
  await Promise.all([close('2031-04'), ...rest.map((id) => refundEpisode(site, admin, id))]);
  const { totals } = await raced.author.api.settlements.rows();
  const [pending, confirmed, settled, , cancelled] = totals;
  expect([pending!.count, settled!.count + cancelled!.count, settled!.revenue + confirmed!.revenue]).toEqual([
    0, 8, 0,
  ]);
});

test('what a leaving author gave up is on record, and in no total of tax or payout', async () => {
  const [leaver, stayer] = [
    await createSerial(site, [{ price: 8000 }]),
    await createSerial(site, [{ price: 2000 }]),
  ];
  for (const { novelId, episodeIds } of [leaver, stayer])
    await buyEpisodes(await signUpBuyer(site), novelId, episodeIds);
  await leave(leaver.author, 4000);
  await travelTo(site, '2031-06-02T09:00:00+09:00');
  await close('2031-05');

  const { months, statements: list, workbook } = admin.api.settlements.admin;
  expect((await months()).closed[0]).toMatchObject({
    dueCount: 1,
    withheld: 30,
    netAmount: 970,
    waived: 4000,
  });
  const { items } = await list({ month: '2031-05' });
  expect(items.filter(({ waived }) => waived)).toMatchObject([
    {
      author: { id: leaver.author.id },
      waiver: { won: 4000, waivedAt: expect.stringMatching(/^2031-05-02/) },
    },
  ]);
  const { sheets } = await readWorkbook(await bytesOf(workbook({ month: '2031-05' })));
  expect(sheets['작가별']![0]).toMatchObject({ '작가 수익': 4000, 실지급액: 0, '수령 포기': 4000 });
  expect(sheets['작가별']!.at(-1)).toMatchObject({ '소득세 (3%)': 30, 실지급액: 970 });
});

test('authors reach only their own, and money is for admins alone', async () => {
  const [reader, moderator] = [await site.signUp(), await site.signUp({ staffRole: 'moderator' })];
  const statementId = (await latest(other)).id;
  const refusals = async (calls: Promise<unknown>[]) =>
    new Set(await Promise.all(calls.map(async (call) => (await failureOf(call)).status)));
  for (const [member, status] of [
    [site.visitor(), 401],
    [reader, 403],
    [moderator, 403],
    [other.author, 403],
  ] as const) {
    const { admin: all, rows, workbook, statements: own, payoutAccount } = member.api.settlements;
    const calls: Promise<unknown>[] = [
      all.months(),
      all.close({ month: '2031-04' }),
      all.statements({ month: '2031-01' }),
      all.revealPayee({ statementId }),
      all.recordTransfer({ statementId, reference: 'x' }),
      all.workbook(),
    ];
    if (status === 401)
      calls.push(rows(), workbook(), own(), payoutAccount(), addPayoutAccount(member as Member));
    expect(await refusals(calls)).toEqual(new Set([status]));
    if (member === reader) expect([(await rows()).items, await own()]).toEqual([[], []]);
  }
  expect(await other.author.api.settlements.payoutAccount()).toBeNull();
});

test('deleting an account erases its payout details once nothing is owed, and a transfer’s after five years', async () => {
  await addPayoutAccount(other.author);
  const ctx = await other.author.context();
  const files = new Map<string, object[]>();
  for await (const file of personalData.at(-1)!.export!(ctx)) {
    files.set(file.path, []);
    if ('rows' in file) for await (const row of file.rows) files.get(file.path)!.push(row);
  }
  expect([...files.values()]).toMatchObject([
    [{ accountNumber: '1102345678901' }],
    [{ netAmount: 1940 }],
    [{ authorRevenue: 2000 }],
  ]);

  const { id: statementId } = await latest(other);
  await personalData.at(-1)!.erase!(await serial.author.context());
  await personalData.at(-1)!.erase!(ctx);
  await site.db.update(users).set({ status: 'deleted' }).where(eq(users.id, other.author.id));
  await site.runSchedules();
  expect(await site.db.select().from(payoutAccounts)).toMatchObject([{ userId: other.author.id }]);
  await admin.api.settlements.admin.recordTransfer({ statementId, reference: 'T-9' });
  await site.runSchedules();
  expect(await site.db.$count(payoutAccounts)).toBe(0);

  const payees = () => site.db.$count(statements, sql`payee is not null`);
  expect(await payees()).toBe(3);
  await travelTo(site, '2036-04-10T09:00:00+09:00');
  await site.runSchedules();
  expect(await payees()).toBe(1);
});

test.each([
  ['update statements set row_count = row_count + 1', /does not equal its rows/],
  ['update statements set carried_in = 0', /carries in 0/],
  ['update statements set income_tax = income_tax + 10', /wrong tax/],
  ["update settlements set status = 'settled' where status = 'paid'", /disagree with their statement/],
  ['update settlement_sums set revenue = revenue + 1', /sums of the site .* do not equal their rows/],
  ["delete from admin_log where action = 'settlements.pay'", /logged 0 times/],
])('the audit notices: %s', async (tampering, fault) => {
  const undone = site.db.transaction(async () => {
    await site.db.execute(sql.raw(tampering));
    throw new Error((await site.audit()).join());
  });
  await expect(undone).rejects.toThrow(fault);
});
