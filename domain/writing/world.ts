import { worldSections, type WorldSection } from './vocabulary.ts';

/** One value for each section. */
export function worldOf<Value>(valueOf: (section: WorldSection) => Value): Record<WorldSection, Value> {
  return Object.fromEntries(worldSections.map((section) => [section, valueOf(section)])) as Record<
    WorldSection,
    Value
  >;
}
