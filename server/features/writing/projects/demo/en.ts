import type { PlanPhrases } from './types.ts';

export const en: PlanPhrases = {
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
};
