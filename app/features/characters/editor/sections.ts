import type { ComponentType } from 'react';
import { Lore } from './lore.tsx';
import { PortraitSection } from './portrait.tsx';
import { Sharing } from './sharing.tsx';
import { StorySection } from './story.tsx';
import { Definition, Introduction, Openings, Secret } from './text-sections.tsx';
import type { Edited } from './types.ts';

/**
 * The editor's sections, in order. Each has a title and a lead under `sections` in the workshop's texts, and the intent
 * of its form names a saver in `save.server.ts`.
 */
export const editorSections = {
  introduction: Introduction,
  story: StorySection,
  definition: Definition,
  secret: Secret,
  openings: Openings,
  lore: Lore,
  portrait: PortraitSection,
  sharing: Sharing,
} satisfies Record<string, ComponentType<Edited>>;

export type EditorSection = keyof typeof editorSections;

export function sectionsOf(edited: Edited | null): EditorSection[] {
  const names = Object.keys(editorSections) as EditorSection[];
  return names.filter((name) => name !== 'story' || edited?.character.isStory);
}
