import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { purchases } from '#db/schema/earnings/sales.ts';
import { storeImage } from '#server/features/base/images/store.ts';
import { loadBuiltFrontend } from '#server/http/frontend.ts';
import { appRouter } from '#server/router.ts';
import { createSerial } from '#tests/support/novels.ts';
import { buyEpisodes, paragraph } from '#tests/support/reading.ts';
import { startSite, type Member, type Site } from '#tests/support/site.ts';

const secrets = {
  text: '범인은우체부였다',
  note: '작가만아는뒷얘기',
  alt: '결말을그린삽화',
  quoted: '댓글에옮긴결말',
};
type Viewer = Pick<Member, 'cookieHeader'>;

let site: Site;
let ids: Record<string, string>;
let hash: string;
let buyer: Member, refunded: Member, admin: Member;

beforeAll(async () => {
  site = await startSite({ http: true });
  const picture = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  ({ hash } = await storeImage(site.services, picture));
  const document = [
    {
      type: 'image' as const,
      id: 'picture',
      hash,
      alt: secrets.alt,
      width: 8,
      height: 8,
      children: [{ text: '' }] as [{ text: '' }],
    },
    paragraph('opening', '비는 그치지 않았다. '.repeat(400)),
    paragraph('ending', secrets.text),
  ];
  const { author, novelId, episodeIds } = await createSerial(site, [
    {},
    { price: 100, document, authorNote: secrets.note },
    {},
  ]);
  const episodeId = episodeIds[1]!;
  [buyer, refunded, admin] = [
    await site.signUp(),
    await site.signUp(),
    await site.signUp({ staffRole: 'admin' }),
  ];
  let threadId = '';
  for (const reader of [buyer, refunded]) {
    await buyEpisodes(reader, novelId, [episodeId]);
    await reader.api.reading.open({ episodeId });
    await reader.api.reading.setBookmark({ episodeId, blockId: 'ending', marked: true });
    ({ id: threadId } = await reader.api.comments.post({
      novelId,
      episodeId,
      blockId: 'ending',
      content: secrets.quoted,
    }));
    await buyer.api.comments.post({ novelId, episodeId, parentId: threadId, content: secrets.quoted });
  }
  const [purchase] = await site.db.select().from(purchases).where(eq(purchases.userId, refunded.id));
  await admin.api.sales.refund({ purchaseId: purchase!.id, reason: '요청' });
  // The same reader then opens it with a pass, which runs out.
  await author.api.studio.novels.setSerial({ id: novelId, passWaitHours: 12, passExcluded: 0 });
  await refunded.api.sales.usePass({ episodeId });
  expect(JSON.stringify(await refunded.api.reading.episode({ episodeId }))).toContain(secrets.text);
  site.advance(72 * 60 * 60 * 1000);
  ids = { novelId, episodeId, threadId, username: author.username, freeId: episodeIds[0]! };
});
afterAll(() => site.stop());

const get = (viewer: Viewer, path: string) =>
  fetch(site.url + path, { headers: { Cookie: viewer.cookieHeader() }, redirect: 'manual' });

/** Every page, loader and query that the site has, each pointed at the paid episode in several ways. */
async function everyPath() {
  const { build } = await loadBuiltFrontend();
  const { routes } = typeof build === 'function' ? await build() : build;
  const patternOf = (id: string | undefined): string[] =>
    id ? [...patternOf(routes[id]!.parentId), routes[id]!.path ?? ''] : [];
  const pages = Object.keys(routes).flatMap((id) => {
    const path = `/${patternOf(id).filter(Boolean).join('/')}`.replace(
      /:(\w+)/g,
      (_, name) => ids[name] ?? ids.episodeId!,
    );
    const searches = /novel|search/.test(id) ? ['q=달빛', `p=ending&thread=${ids.threadId}`] : ['q=달빛'];
    const asked = searches.map((search) => `${path}?${search}`);
    return routes[id]!.module.loader
      ? [...asked, ...asked.map((url) => `${url}&_data=${encodeURIComponent(id)}`)]
      : asked;
  });
  const { novelId, episodeId, threadId, freeId } = ids;
  const inputs = [
    { novelId, episodeId, id: episodeId, query: '달빛' },
    { novelId, episodeId, id: novelId, blockId: 'ending' },
    { novelId, episodeId: freeId, threadId, blockId: 'ending' },
    { novelId, threadId, blockId: 'ending' },
  ];
  const queries = Object.entries(
    appRouter._def.procedures as unknown as Record<string, { _def: { type: string } }>,
  )
    .filter(([, procedure]) => procedure._def.type === 'query')
    .flatMap(([name]) =>
      inputs.map((input) => `/api/trpc/${name}?input=${encodeURIComponent(JSON.stringify(input))}`),
    );
  return [...pages, ...queries];
}

async function secretsSeenBy(viewer: Viewer, paths: string[]) {
  const seen = new Set<string>();
  for (const path of paths) {
    const body = await (await get(viewer, path)).text();
    for (const [name, secret] of Object.entries({ ...secrets, hash }))
      if (body.includes(secret)) seen.add(name);
  }
  if ((await get(viewer, `/files/episodes/${hash}/640.webp`)).ok) seen.add('picture');
  return [...seen].sort();
}

test(
  'no response to a non-buyer holds the paid text, its note, its picture or a comment on it',
  { timeout: 480_000 },
  async () => {
    const paths = await everyPath();
    expect(
      await secretsSeenBy(
        buyer,
        paths.filter((path) => path.startsWith('/novels')),
      ),
    ).toEqual(['alt', 'hash', 'note', 'picture', 'quoted', 'text']);
    expect(await secretsSeenBy(site.visitor(), paths)).toEqual([]);
    expect(await secretsSeenBy(refunded, paths)).toEqual([]);
    // An admin moderates the comments and the pictures that await inspection, and still gets nothing of the text.
    expect(await secretsSeenBy(admin, paths)).toEqual(['hash', 'quoted']);
  },
);

test('the preview is at most 300 characters and a tenth of the text, and search knows nothing of the rest', async () => {
  const { api } = site.visitor();
  const preview = async (episodeId: string) =>
    (await api.reading.episode({ episodeId })).document
      .flatMap((block) => block.children.map(({ text }) => text))
      .join('\n');
  expect(await preview(ids.episodeId!)).toBe(`${'비는 그치지 않았다. '.repeat(25)}…`);
  const short = await createSerial(site, [{ price: 100, text: '😀'.repeat(29) }]);
  expect(await preview(short.episodeIds[0]!)).toBe('😀😀…');
  expect((await api.reading.novels({ query: secrets.text })).items).toEqual([]);
});

test('crawlers get Open Graph tags, a sitemap and robots.txt, and are not counted as viewers', async () => {
  const { novelId, episodeIds } = await createSerial(site, [{}], { title: '"A" <b> & C' });
  const crawl = async (path: string) =>
    (await fetch(site.url + path, { headers: { 'User-Agent': 'Googlebot/2.1' } })).text();
  expect(await crawl(`/novels/${novelId}`)).toContain(
    '<meta property="og:title" content="&quot;A&quot; &lt;b&gt; &amp; C"/>',
  );
  expect(await crawl(`/novels/${novelId}/episodes/${episodeIds[0]}`)).toContain('봉투는 젖어 있었다.');
  expect((await buyer.api.reading.novel({ novelId })).viewCount).toBe(0);
  const sitemap = await crawl('/sitemap.xml');
  expect(sitemap).toContain(`<loc>${site.url}/novels/${novelId}</loc>`);
  expect(sitemap).toContain(`<loc>${site.url}/authors/${ids.username}</loc>`);
  // A character that is shared by link alone has its name in the title of that page.
  expect(await crawl('/robots.txt')).toContain('Disallow: /characters/*/comments');
  expect(await crawl('/robots.txt')).toContain(`Sitemap: ${site.url}/sitemap.xml`);
});
