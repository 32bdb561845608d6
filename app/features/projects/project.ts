import { useOutletContext } from '@remix-run/react';
import type { StudioNovel } from '#app/features/studio/novel-fields.ts';
import type { Outputs } from '#app/lib/api.ts';

export type Project = Outputs['aiProjects']['get'];

export interface ProjectData {
  project: Project;
  novel: StudioNovel;
  /** For the page's next paid request. */
  requestId: string;
}

export const projectsPath = '/ai-novel';

export function projectPath(novelId: string): string {
  return `${projectsPath}/${novelId}`;
}

/** The project whose pages this one is under. */
export function useProject(): ProjectData {
  return useOutletContext<ProjectData>();
}
