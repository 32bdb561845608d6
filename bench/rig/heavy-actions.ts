import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { createClient, failureOf, type Client } from 'inyeon';
import { groupBy } from '#domain/group-by.ts';
import { minute, second } from '#domain/time.ts';
import { addCharacters } from '#tests/support/characters.ts';
import { addFollowers } from '#tests/support/followers.ts';
import { createNovel, createSerial } from '#tests/support/novels.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { multiplySale, signUpBuyer } from '#tests/support/settlements.ts';
import type { Member, Site } from '#tests/support/site.ts';
import { heavyPicture, manuscripts } from './heavy-files.ts';

/** Takes the server's address, and says how it ended. */
type Action = (url: string) => Promise<string>;

function outcomeOf(call: Promise<unknown>): Promise<string> {
  return call.then(
    () => 'done',
    (error: unknown) => failureOf(error)?.code ?? String(error),
  );
}

function tally(outcomes: (string | number)[]): string {
  return [...groupBy(outcomes, String)].map(([outcome, all]) => `${all.length} × ${outcome}`).join(', ');
}

const formats = ['txt', 'docx', 'epub'] as const;

const times = <Item>(length: number, make: () => Item): Item[] => Array.from({ length }, make);

async function until(isTrue: () => boolean | Promise<boolean>): Promise<void> {
  for (const end = performance.now() + 5 * minute; !(await isTrue()); await delay(100))
    if (performance.now() > end) throw new Error('The work did not end in five minutes');
}

/** Makes one author with 100,000 sales and the files that they will send. The actions build on each other. */
export async function prepareHeavyActions(
  site: Site,
  neighbour: Member,
  mail: unknown[],
): Promise<Record<string, Action>> {
  const { author, novelId: soldId, episodeIds } = await createSerial(site, [{ price: 300 }]);
  await buyEpisodes(await signUpBuyer(site), soldId, episodeIds);
  await multiplySale(site, 99_999);
  // An admin, so that they can see the job end.
  const creator = await site.signUp({ staffRole: 'admin' });
  const [characterId] = await addCharacters(site, creator, [{}]);
  await addFollowers(site, creator, 100_000);
  const creatorToken = (await creator.api.accounts.createToken({ name: 'bench' })).token;
  await author.give('cash', 10_000);
  const novelId: string = await createNovel(site, author);
  const { token } = await author.api.accounts.createToken({ name: 'bench' });
  const headers = { cookie: author.cookieHeader() };
  const files = await manuscripts();
  const pictures = await Promise.all(times(24, heavyPicture));
  const longMessage = Buffer.from(
    JSON.stringify({ characterId: randomUUID(), message: '가'.repeat(30_000_000) }),
  );
  const api = (url: string): Client => createClient({ url, token });
  const upload = (url: string, content: Buffer): Promise<{ id: string }> =>
    api(url).studio.manuscripts.upload.mutate({ novelId, file: { content } });

  return {
    'an EPUB of 100,000 paragraphs with 200 runs each': (url) => outcomeOf(upload(url, files.runs)),

    'a DOCX, an HWPX and an EPUB of 1,000 episodes': async (url) => {
      const outcomes = [];
      for (const content of [files.docx, files.hwpx, files.epub])
        outcomes.push(await outcomeOf(upload(url, content)));
      return tally(outcomes);
    },

    'upload 19 MB, rename ten splits and import it': async (url) => {
      const { latest, changeSplit, start } = api(url).studio.manuscripts;
      const { id } = await upload(url, files.txt);
      for (const { index } of (await latest.query({ novelId }))?.parts.slice(0, 10) ?? [])
        await changeSplit.mutate({ id, index, change: { kind: 'rename', title: `제목 ${index}` } });
      await start.mutate({ id });
      await until(async () => (await delay(second, latest.query({ novelId })))?.status === 'done');
      return 'done';
    },

    'publish 1,000 episodes': (url) =>
      outcomeOf(
        api(url).studio.episodes.publishMany.mutate({ novelId, count: 1000, freeUpTo: 5, price: 100 }),
      ),

    'download them as TXT, DOCX and EPUB': async (url) => {
      const download = async (format: string): Promise<string> => {
        const response = await fetch(`${url}/author/novels/${novelId}/download?format=${format}`, {
          headers,
          redirect: 'error',
        });
        return `HTTP ${await response.arrayBuffer().then(() => response.status)}`;
      };
      return tally(await Promise.all(formats.map(download)));
    },

    'the same three as base64, from a script': async (url) => {
      const { manuscripts: own } = api(url).studio;
      return tally(
        await Promise.all(formats.map((format) => outcomeOf(own.export.query({ novelId, format })))),
      );
    },

    'a chat message of 30 million characters': async (url) => {
      const sent = fetch(`${url}/api/trpc/chat.send`, {
        method: 'POST',
        headers: { ...headers, 'content-type': 'application/json' },
        body: longMessage,
      });
      return `HTTP ${(await sent).status}`;
    },

    'ten workbooks of 100,000 rows, abandoned': async (url) => {
      const signal = AbortSignal.timeout(5 * second);
      await Promise.allSettled(
        times(10, async () =>
          (await fetch(`${url}/author/settlements/download`, { headers, signal })).arrayBuffer(),
        ),
      );
      const began = performance.now();
      const { byteLength } = await (
        await fetch(`${url}/author/settlements/download`, { headers })
      ).arrayBuffer();
      return `the next, of ${(byteLength / 2 ** 20).toFixed(0)} MB, took ${((performance.now() - began) / second).toFixed(0)} s`;
    },

    '24 pictures at once': async (url) => {
      const { uploadImage } = api(url).studio.novels;
      return tally(
        await Promise.all(
          pictures.map((content) => outcomeOf(uploadImage.mutate({ novelId, file: { content } }))),
        ),
      );
    },

    '3,000 event streams': async (url) => {
      const responses: Response[] = [];
      const open = async (): Promise<void> => {
        const response = await fetch(`${url}/api/trpc/site.events`, { headers });
        if (!response.ok) await response.text();
        responses.push(response);
      };
      while (responses.length < 3000) await Promise.all(times(20, open));
      for (const { ok, body } of responses) if (ok) await body?.cancel();
      return tally(responses.map(({ status }) => status));
    },

    'tell 100,000 followers of a new character': async (url) => {
      const { characters, admin } = createClient({ url, token: creatorToken });
      const began = performance.now();
      await characters.setVisibility.mutate({ id: String(characterId), isPublic: true });
      const answeredMs = performance.now() - began;
      await until(async () => {
        const { jobs } = await delay(second).then(() => admin.health.query());
        return jobs.some(({ name, done }) => name === 'tell-of-new-work' && done > 0);
      });
      return `answered in ${answeredMs.toFixed(0)} ms, and all were told in ${((performance.now() - began) / second).toFixed(0)} s`;
    },

    '50 enhancements': async (url) => {
      const order = {
        episodeId: String(episodeIds[0]),
        passage: '문이 열렸다. '.repeat(40),
        quote: 'cash:30',
      };
      const outcomes = [];
      while (outcomes.length < 50)
        outcomes.push(
          await outcomeOf(api(url).enhancements.start.mutate({ ...order, requestId: randomUUID() })),
        );
      const [began, before] = [performance.now(), mail.length];
      await createClient({ url }).accounts.requestReset.mutate({ email: neighbour.email });
      await until(() => mail.length > before);
      return `${tally(outcomes)}; another member's mail took ${(performance.now() - began).toFixed(0)} ms`;
    },
  };
}
