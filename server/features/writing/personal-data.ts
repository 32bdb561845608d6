import { and, inArray, isNotNull } from 'drizzle-orm';
import { aiEpisodes, enhancements, illustrations } from '#db/schema/writing/episodes.ts';
import { writingNotes } from '#db/schema/writing/notes.ts';
import { aiProjects } from '#db/schema/writing/projects.ts';
import { ownGenerationIds } from '#server/features/ai/index.ts';
import { ownNovelIds } from '#server/features/novels/index.ts';
import type { PersonalData } from '#server/platform/feature.ts';

const projectsData: PersonalData = {
  async *export(ctx) {
    const rows = await ctx.db
      .select()
      .from(aiProjects)
      .where(inArray(aiProjects.novelId, ownNovelIds(ctx)));
    yield { path: 'novels/ai-projects.json', rows };
  },
  async erase(ctx) {
    await ctx.db.delete(aiProjects).where(inArray(aiProjects.novelId, ownNovelIds(ctx)));
  },
};

const notesData: PersonalData = {
  async *export(ctx) {
    const rows = await ctx.db
      .select()
      .from(writingNotes)
      .where(inArray(writingNotes.novelId, ownNovelIds(ctx)));
    yield { path: 'novels/outlines-and-styles.json', rows };
  },
  async erase(ctx) {
    await ctx.db.delete(writingNotes).where(inArray(writingNotes.novelId, ownNovelIds(ctx)));
  },
};

const episodesData: PersonalData = {
  async *export(ctx) {
    const delivered = and(inArray(aiEpisodes.id, ownGenerationIds(ctx)), isNotNull(aiEpisodes.draftVersion));
    yield {
      path: 'generations/episodes.json',
      rows: await ctx.db.select().from(aiEpisodes).where(delivered),
    };
  },
};

const enhancementsData: PersonalData = {
  async *export(ctx) {
    const rows = await ctx.db
      .select()
      .from(enhancements)
      .where(inArray(enhancements.id, ownGenerationIds(ctx)));
    yield { path: 'generations/enhancements.json', rows };
  },
};

const illustrationsData: PersonalData = {
  async *export(ctx) {
    const rows = await ctx.db
      .select()
      .from(illustrations)
      .where(inArray(illustrations.id, ownGenerationIds(ctx)));
    yield { path: 'generations/illustrations.json', rows };
    for (const { id, hash } of rows) yield { path: `generations/illustrations/${id}.webp`, imageHash: hash };
  },
};

export const personalData: PersonalData[] = [
  projectsData,
  notesData,
  episodesData,
  enhancementsData,
  illustrationsData,
];
