import { boolean, check, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Relationship } from '../../domain/novels/cast.ts';
import { projectLengths, setupSteps, targetAges, type World } from '../../domain/projects/vocabulary.ts';
import { moment, oneOf } from '../columns.ts';
import { users } from './accounts.ts';
import { novels } from './novels.ts';

/** The author's private plan for a novel. The title, description, genres and schedule are the novel's own. */
export const aiProjects = pgTable(
  'ai_projects',
  {
    novelId: uuid()
      .primaryKey()
      .references(() => novels.id),
    goal: text().notNull(),
    targetAge: text({ enum: targetAges }).notNull(),
    length: text({ enum: projectLengths }).notNull(),
    world: jsonb().$type<World>().notNull(),
    /** The step of the creation flow to come back to. Null once it is finished. */
    setupStep: text({ enum: setupSteps }),
    /** The fields of the plan's form that were changed and not sent, as they were typed. */
    edits: jsonb().$type<Record<string, string>>().notNull().default({}),
    /** What the author last asked of the world enhancement. */
    worldRequest: text().notNull().default(''),
    /** Each is paid for once. */
    hasPaidWorld: boolean().notNull().default(false),
    hasPaidRelationships: boolean().notNull().default(false),
    /** The AI's versions, while they wait for the author to choose between them and the current ones. */
    proposedWorld: jsonb().$type<World>(),
    proposedRelationships: jsonb().$type<Relationship[]>(),
  },
  (project) => [
    check('ai_projects_target_age', oneOf(project.targetAge, targetAges)),
    check('ai_projects_length', oneOf(project.length, projectLengths)),
  ],
);

/** The first step's form, as far as it was filled in. The project takes over its id. */
export const aiProjectDrafts = pgTable('ai_project_drafts', {
  userId: uuid()
    .primaryKey()
    .references(() => users.id, { onDelete: 'cascade' }),
  id: uuid().notNull(),
  fields: jsonb().$type<Record<string, string>>().notNull(),
  savedAt: moment().notNull(),
});
