// Usage: npm run build && npx tsx bench/novels.ts
// Times whole pages over loopback, on a database of its own. TEST_DATABASE_URL puts it on a Postgres server.
import { sql } from 'drizzle-orm';
import { readingLimits } from '#domain/novels/reading/limits.ts';
import { episodePath, novelPath } from '#domain/novels/reading/paths.ts';
import { createSerial } from '#tests/support/novels.ts';
import { startSite } from '#tests/support/site.ts';

// The short novel fills one page of the list, so that every size renders as many rows.
const sizes = [readingLimits.episodesPerPage, 1000];
const warmUps = 5;
const rounds = 20;

const site = await startSite({ http: true });
try {
  const reader = await site.signUp();
  const pages: { page: string; episodes: number; path: string; times: number[] }[] = [];
  for (const size of sizes) {
    const { novelId, episodeIds } = await createSerial(
      site,
      Array.from({ length: size }, () => ({})),
    );
    const middle = episodeIds[size / 2] ?? '';
    await reader.api.reading.open({ episodeId: middle });
    pages.push(
      { page: 'novel', episodes: size, path: novelPath(novelId), times: [] },
      { page: 'reader', episodes: size, path: episodePath(novelId, middle), times: [] },
    );
  }
  await site.db.execute(sql`analyze`);

  // The sizes take turns, so that other load on the machine falls on all of them alike.
  for (let round = 0; round < warmUps + rounds; round++) {
    for (const { path, times } of pages) {
      const start = performance.now();
      const response = await fetch(site.url + path, { headers: { Cookie: reader.cookieHeader() } });
      await response.text();
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      if (round >= warmUps) times.push(performance.now() - start);
    }
  }

  const median = (times: number[] = []): number => times.toSorted((a, b) => a - b)[rounds / 2] ?? Number.NaN;
  console.table(
    pages.map(({ page, episodes, times }) => ({
      page,
      episodes,
      'median ms': median(times).toFixed(1),
      'ratio to the shortest': (
        median(times) / median(pages.find((other) => other.page === page)?.times)
      ).toFixed(2),
    })),
  );
} finally {
  await site.stop();
}
