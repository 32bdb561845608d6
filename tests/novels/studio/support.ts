import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { episodeTexts } from '#db/schema/novels/novels.ts';
import { documentText } from '#domain/novels/document.ts';
import type { RouterInputs } from '#server/router.ts';
import { signUpAuthor } from '#tests/support/novels.ts';
import type { Site } from '#tests/support/site.ts';

type Studio = RouterInputs['studio'];

export const details = {
  title: '달빛 우체국',
  description: '편지가 모이는 곳.',
  genres: ['fantasy'],
  publishDays: ['mon', 'thu'],
};

export function picture(background: string) {
  return sharp({ create: { width: 300, height: 200, channels: 3, background } })
    .png()
    .toBuffer();
}

/** A new author at work on a new novel. */
export async function startNovel(site: Site) {
  const author = await signUpAuthor(site);
  const { studio } = author.api;
  const { id: novelId } = await studio.novels.create(details);
  const draftOf = async (id: string) => (await studio.episodes.get({ id })).draft;

  /** Saves on top of the latest version. */
  async function save(id: string, content: Partial<Studio['episodes']['save']>) {
    const { version, title } = await draftOf(id);
    return studio.episodes.save({ id, baseVersion: version, title, ...content });
  }

  async function write(title: string, text = `${title}의 본문.`) {
    const { id } = await studio.episodes.create({ novelId });
    await save(id, { title, text });
    return id;
  }

  return {
    author,
    studio,
    novelId,
    draftOf,
    save,
    write,
    textOf: async (id: string) => documentText((await draftOf(id)).document),
    async publish(title: string, options: Partial<Studio['episodes']['publish']> = {}) {
      const id = await write(title);
      await studio.episodes.publish({ id, isFree: true, ...options });
      return id;
    },
    /** The first page of a list as `1 title`, in reading order. */
    async titles(list: 'published' | 'waiting') {
      const { items } = await studio.episodes.list({ novelId, list });
      return items.sort((a, b) => a.number - b.number).map(({ number, title }) => `${number} ${title}`);
    },
  };
}

export async function publishedText(site: Site, episodeId: string) {
  const [row] = await site.db.select().from(episodeTexts).where(eq(episodeTexts.episodeId, episodeId));
  return row && documentText(row.document);
}
