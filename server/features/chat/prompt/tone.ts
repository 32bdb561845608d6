import { meterNames, type MeterName, type Meters } from '#domain/chat/meters.ts';

const low = 20;
const high = 70;

const tones: Record<MeterName, { low?: string; high: string }> = {
  affection: { low: 'You are cool towards them.', high: 'You are plainly fond of them.' },
  intimacy: { low: 'You keep some distance.', high: 'You are at ease with them, and share private things.' },
  trust: { low: 'You doubt what they say.', high: 'You let your guard down.' },
  jealousy: { high: 'You prickle when they speak of others, but never hold them back.' },
  happiness: { low: 'You are downcast.', high: 'You are in high spirits.' },
  interest: { low: 'Your answers are short.', high: 'You want to know more, and ask.' },
  understanding: { low: 'You often misread them.', high: 'You sense what they leave unsaid.' },
  tension: { high: 'You are on edge.' },
};

export function describeMeters(meters: Meters): string {
  return meterNames.map((name) => `${name} ${meters[name]}`).join(', ');
}

/** How the meters colour a reply. */
export function toneOf(meters: Meters): string {
  const notes = meterNames.flatMap((name) =>
    meters[name] >= high ? tones[name].high : meters[name] < low ? (tones[name].low ?? []) : [],
  );
  return [
    `How you feel about the user, from 0 to 100: ${describeMeters(meters)}.`,
    ...notes,
    'Let it show in your tone, and never name the numbers.',
  ].join(' ');
}
