import type { Phrasebook } from './types.ts';

export const en: Phrasebook = {
  space: ' ',
  settings: {
    magic: {
      place: 'the fog port of Sernin|the tower city of Arca|the salt capital',
      group: 'the Silver Oath|the Lantern Guild',
      secret: 'the naming spell|the ink of memories',
      job: 'herbalist|apprentice mage|knight|mapmaker',
    },
    martial: {
      place: 'Wild Goose City|the canal town of Qinghe|White Cloud Pass',
      group: 'the River Alliance|the Black Bamboo Sect',
      secret: 'the lost manual|the sword that chooses',
      job: 'caravan guard|innkeeper|physician|wandering blade',
    },
    future: {
      place: 'the orbital city of Nuri|Seabed Block Seven|the last server',
      group: 'the Bureau|the Orbit Foundation',
      secret: 'the memory archive|the rewind code',
      job: 'mechanic|data salvager|pilot|security officer',
    },
    present: {
      place: 'the old harbour quarter|the town at the end of the line|Mill Street',
      group: 'the Hale Foundation|the traders’ association',
      secret: 'the missing ledger|the unsigned letter',
      job: 'reporter|lawyer|café owner|taxi driver',
    },
  },
  parts: [
    'Thrown out of {group}, and now back in {place}. Only {secret} can clear their name.',
    'Every rumour in {place} passes through them. They help the lead, and always collect.',
    'Raised to inherit {group}. They stand in the lead’s way because they believe it is right.',
    'The last one who knows the truth about {secret}. Speaking would put their family in danger.',
    'The lead’s oldest friend. A debt to {group} has them writing a secret report each week.',
    'Came to {place} to find a missing teacher. Their vow to stay out of trouble never lasts three days.',
  ],
  mutual: [
    ['Rivals', '{from} and {to} want the same post, and trust nobody’s skill more than each other’s.'],
    ['Share a secret', '{from} and {to} agreed never to speak of what they saw that night.'],
    ['Former colleagues', 'One failure parted {from} and {to}, and neither has brought it up since.'],
    ['Uneasy allies', '{from} and {to} work together only while their aims agree.'],
  ],
  oneWay: [
    ['Owes a debt', '{from} owes {to} a great deal. {to} does not remember.'],
    ['Suspects', '{from} has found a hole in the story that {to} tells.'],
    ['Looks up to', '{from} takes foolish risks to be more like {to}.'],
    ['Secretly guards', 'An old promise keeps {from} helping {to} from the shadows.'],
  ],
  romance: ['Secret crush', '{from} is drawn to {to}, but saying so would mean confessing everything else.'],
  world: {
    background: [
      'The story is set in {place}, split into an old side and a new by a fire twenty years ago.',
      'One alley in {place} is on no map, and only those born there can find it.',
      'In the season when everyone leaves, {lead} arrives in {place}.',
    ],
    society: [
      'No job and no rumour moves without passing through {group}.',
      'In {place}, who vouches for you counts for more than money.',
      'That order gave {other} a position, and a close view of its cracks.',
    ],
    culture: [
      'On the last night of the year, people write down their unpaid debts and float them away.',
      'Nobody says the name of someone who has left once the sun is down.',
      'The old call {secret} a punishment, and the young call it a chance.',
    ],
    special: [
      'The past can be put right with {secret}, but whoever tries loses one thing they hold dear.',
      'There is only one night a month on which {secret} can be reached.',
      'Only {lead} can see the traces of {secret}, and does not know why.',
    ],
    conflict: [
      'While {group} works to bury {secret}, {lead} must expose it to survive.',
      'Both {lead} and {other} want to save the same person, by opposite means.',
      'If the truth comes out, the peace of {place} ends with it.',
    ],
    possibilities: [
      'Midway, it can turn out that {other} knew from the start.',
      'A split in {group} would make allies of yesterday’s enemies.',
      'An object glimpsed in the first episode can lead to {secret} in the last.',
    ],
  },
  someone: ['the lead', 'the rival'],
  wish: 'The story can widen in this direction: “{wish}”',
  stop: /\.$/,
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
