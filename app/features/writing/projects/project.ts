import { useOutletContext } from '@remix-run/react';
import type { StudioNovel } from '#app/features/novels/studio/novel-fields.ts';
import type { Outputs } from '#app/lib/api.ts';

export type Project = Outputs['aiProjects']['get'];

export interface ProjectData {
  project: Project;
  novel: StudioNovel;
}

export const projectsPath = '/ai-novel';

/** A member has one draft of a new project. */
export const projectDraftKey = 'project';

/** The steps whose changes wait in a draft until their form is sent. */
export const draftedSteps = ['plan', 'world'] as const;
export type DraftedStep = (typeof draftedSteps)[number];

export function stepDraftKey(step: DraftedStep, novelId: string): string {
  return `${step}:${novelId.toLowerCase()}`;
}

export function projectPath(novelId: string): string {
  return `${projectsPath}/${novelId}`;
}

/** The project whose pages this one is under. */
export function useProject(): ProjectData {
  return useOutletContext<ProjectData>();
}
