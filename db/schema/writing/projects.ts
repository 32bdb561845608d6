import { boolean, check, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Relationship } from '#domain/novels/cast.ts';
import { projectLengths, setupSteps, targetAges, type World } from '#domain/writing/vocabulary.ts';
import { oneOf } from '../../columns.ts';
import { novels } from '../novels/novels.ts';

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
