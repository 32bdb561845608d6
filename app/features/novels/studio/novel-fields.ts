import type { Outputs } from '#app/lib/api.ts';

export type StudioNovel = Outputs['studio']['novels']['get'];

const names = [
  'title',
  'penName',
  'description',
  'genres',
  'tags',
  'ageRating',
  'locale',
  'publishDays',
  'freeSchedule',
  'publishTime',
  'coverTheme',
] as const;

/** A novel's form as it was typed, which is also how its draft is stored. A list is joined with commas. */
export type NovelFields = Partial<Record<(typeof names)[number], string>>;

export function fieldsOfForm(form: FormData): NovelFields {
  const typed = (name: string): string =>
    form
      .getAll(name)
      .filter((value) => typeof value === 'string')
      .join();
  return Object.fromEntries(names.map((name) => [name, typed(name)]));
}

export function fieldsOfNovel(novel: StudioNovel): Required<NovelFields> {
  const { title, description, ageRating, locale, publishTime, publishDays } = novel;
  return {
    title,
    description,
    ageRating,
    locale,
    publishTime,
    penName: novel.penName ?? '',
    genres: novel.genres.join(),
    tags: novel.tags.join(', '),
    publishDays: publishDays.join(),
    freeSchedule: publishDays.length === 0 ? 'on' : '',
    coverTheme: novel.coverTheme ?? '',
  };
}

/** Whether a form has enough in it to be kept as a draft. */
export function isBegun({ title = '', description = '' }: NovelFields): boolean {
  return `${title}${description}`.trim() !== '';
}
