import type { Phrasebook } from './types.ts';

export const en: Phrasebook = {
  stop: /\.$/,
  space: ' ',
  quotes: ['“', '”'],
  names: ['Seorin', 'Junho'],
  places: ['old station', 'corner tea house', 'dark library', 'river bridge', 'roof garden', 'dawn market'],
  things: ['rusted key', 'wet letter', 'stopped watch', 'torn map', 'faded photograph', 'silver bell'],
  narration: [
    '{a} stopped short of the {place}.',
    '{b} drew out the {thing}.',
    'The {place} still held someone’s warmth.',
    '{a} studied {b} instead of answering.',
    'Footsteps came closer.',
    'There was a familiar name on the {thing}.',
    '{b} began to speak and thought better of it.',
    'The wind went once round the {place}.',
    '{a} held the {thing} up to the light.',
    '{b} was the first to turn away.',
    'One stray piece fell into place.',
    '{a} and {b} looked the same way.',
  ],
  exchanges: [
    ['Where did you get the {thing}?', 'We agreed you wouldn’t ask.'],
    ['I didn’t think you’d follow me here.', 'I couldn’t let you go alone.'],
    ['We’re not too late, are we?', 'Only one way to find out.'],
    ['Did you know all along?', 'Half of it. The rest, just now.'],
    ['I’ll wait at the {place}.', 'Keep your word this time.'],
    ['Did you hear that?', 'Hush. Don’t move.'],
  ],
  recall: 'Something from before came back.',
  closing: 'And then someone knocked.',
  voices: {
    WEB_STD: {
      endings: ['.'],
      asides: ['Surely not.', 'It could not end there.', 'The trouble was what came next.'],
    },
    LN_MONO: {
      endings: [', apparently.', ', because of course.'],
      asides: ['Wait, why is this my problem?', 'Stay calm, me.', 'I would love an explanation.'],
    },
    NARR_FRIEND: {
      endings: [', you see.', ', wouldn’t you know it.'],
      asides: ['And what do you suppose came next?', 'Now, don’t you worry.'],
    },
    FAST_ACT: { endings: ['!', '. Fast.'], asides: ['Bang!', 'Half a beat. Enough.', 'Incoming. Left.'] },
    DESC_DET: {
      endings: [
        ', while a fine dust was settling over everything.',
        ', and the air was thick with the smell of wet timber.',
      ],
      asides: [
        'The light of a brass lamp was spreading along the grain of the boards.',
        'A chill was creeping in under cuff and collar.',
      ],
    },
    EMO_OVR: {
      endings: ['… after everything.', ', and oh, it hurt.'],
      asides: ['Why? Why now?', 'There was no air, none at all.'],
    },
    META_COM: {
      endings: ['. (This is foreshadowing.)', ', and not just for the word count.'],
      asides: [
        'It is well known that such scenes end in disaster.',
        'Dear author, you used this twist last week.',
      ],
    },
    EXPO_HELP: {
      endings: [', and for good reason.', ', which mattered.'],
      asides: [
        'The reason is simple: whoever moves first shows their hand.',
        'In short, two choices remained.',
      ],
    },
    LYR_SOFT: {
      endings: [', as if in a dream.', ', softly.'],
      asides: ['The evening used to spread like ink in water.', 'What went unsaid gathered like snow.'],
    },
    DRY_MIN: { endings: ['.'], asides: ['It was four o’clock.', 'That was all.', 'Nobody asked.'] },
  },
};
