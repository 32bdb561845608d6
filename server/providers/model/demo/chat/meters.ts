import { emotionOf, type Emotion } from '#domain/chat/emotion.ts';
import { mapMeters, type Action, type Meters } from '#domain/chat/meters.ts';
import type { Beat } from '#domain/chat/story.ts';
import type { About } from '../../purposes.ts';

const byEmotion: Record<Emotion, Partial<Meters>> = {
  angry: { tension: 5, happiness: -3 },
  sad: { understanding: 3, intimacy: 2 },
  love: { affection: 2, happiness: 2 },
  surprised: { interest: 3 },
  happy: { happiness: 4, affection: 2, tension: -2 },
  curious: { interest: 2, understanding: 1 },
  neutral: { intimacy: 1, understanding: 1 },
};

const byAction: Record<Action, Partial<Meters>> = {
  love: { affection: 4, intimacy: 3 },
  like: { affection: 3 },
  miss: { affection: 2, intimacy: 2 },
  gift: { happiness: 5, affection: 3 },
  praise: { happiness: 3, affection: 2 },
  interest: { interest: 4 },
  promise: { trust: 4 },
  secret: { trust: 5, intimacy: 4 },
};

/** How the offline model moves the meters. */
export function demoAmounts({ message, actions }: About['chat-review']): Meters {
  const effects = [byEmotion[emotionOf(message)], ...actions.map((action) => byAction[action])];
  return mapMeters((name) => effects.reduce((sum, effect) => sum + (effect[name] ?? 0), 0));
}

export function demoBeat({ reply, actions }: About['chat-review']): Beat {
  const emotion = emotionOf(reply);
  if (actions.some((action) => ['love', 'promise', 'secret'].includes(action)))
    return { emotion, storyImpact: 'high' };
  return { emotion, storyImpact: ['neutral', 'happy', 'curious'].includes(emotion) ? 'low' : 'medium' };
}
