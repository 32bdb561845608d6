import { sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { episodes, type novels } from '#db/schema/novels/novels.ts';
import { imagePath } from '#domain/base/images.ts';
import { indexTerms } from '#domain/base/search/lexemes.ts';
import { ageRatings, genres } from '#domain/novels/vocabulary.ts';

export type Novel = typeof novels.$inferSelect;
export type Episode = typeof episodes.$inferSelect;

/** `number` is an episode's place and `title` is as its author typed it. Screens show `label` and `subtitle`. */
export const episodeNaming = {
  number: z.number(),
  title: z.string(),
  label: z.string(),
  subtitle: z.string(),
};

export const namingColumns = {
  number: episodes.number,
  title: episodes.title,
  label: episodes.label,
  subtitle: episodes.subtitle,
};

/** What the cover tile shows. Other views of a novel extend it. */
export const novelCover = z.object({
  id: z.string(),
  title: z.string(),
  genres: z.array(z.enum(genres)),
  ageRating: z.enum(ageRatings),
  cover: z.string().nullable(),
  isCoverAi: z.boolean(),
  coverTheme: z.enum(genres).nullable(),
});

export function toCover(
  novel: Pick<Novel, 'id' | 'title' | 'genres' | 'ageRating' | 'coverHash' | 'isCoverAi' | 'coverTheme'>,
): z.input<typeof novelCover> {
  const { id, title, ageRating, isCoverAi, coverTheme } = novel;
  return {
    id,
    title,
    genres: novel.genres,
    ageRating,
    isCoverAi,
    coverTheme,
    cover: imagePath('covers', novel.coverHash),
  };
}

/** The value for `novels.searchTerms`. */
export function searchTermsOf({
  title,
  tags,
  description,
  penName,
}: Pick<Novel, 'title' | 'tags' | 'description'> & Partial<Pick<Novel, 'penName'>>): SQL {
  const terms = [
    ...indexTerms(title, { initials: true }),
    ...indexTerms([...tags, description, penName ?? ''].join('\n')),
  ];
  return sql`array_to_tsvector(string_to_array(${terms.join(' ')}, ' '))`;
}
