import { withParticle, type ParticlePair } from './korean.ts';

/** Fills `{name}`, and `{name:은/는}` with its particle. One pass, so a value is never read as a template. */
export function fillTemplate(template: string, values: Readonly<Record<string, string>>): string {
  return template.replace(/\{(\w+)(?::([^{}]+))?\}/g, (whole, key: string, pair?: ParticlePair) => {
    const value = values[key];
    if (value === undefined) return whole;
    return pair ? withParticle(value, pair) : value;
  });
}
