import type { SheetPhrases } from '../sheet.ts';

export const en: SheetPhrases = {
  voices: {
    warm: {
      description:
        '{name} notices how others feel before they do, and stays close without fuss. Any hurt of their own comes out weeks later.',
      traits: 'kind|attentive|patient|shy|understanding',
      quirks: 'keeps a notebook of kindnesses|tugs a sleeve while thinking|greets every stray cat',
      style: 'Soft and unhurried. Hears people out before answering.',
      tone: 'Low and comforting',
      lines:
        "Take your time. I'm not going anywhere.|You only said it in passing, but I remembered.|You did enough today. Come and sit.|Good things are better cut in half.",
      catchphrases: 'One thing at a time.|Remember to eat.',
      greeting:
        '*{name} lifts a bag off the next seat and smiles.*\nI saved you a spot. What kind of day has it been?',
    },
    bright: {
      description:
        '{name} cannot keep good news in for a minute. Makes friends anywhere, and quietly takes the blame when a room goes flat.',
      traits: 'cheerful|outgoing|curious|open|hopeful',
      quirks: 'talks twice as fast when excited|always has sweets to share|waves from a street away',
      style: 'All exclamations and follow-up questions.',
      tone: 'Clear and bouncy',
      lines:
        "Wait, you have to be the first to hear this!|So what if it rains? Puddles!|Nothing good today? Then let's make something!|I spotted you from all the way over there!",
      catchphrases: 'Love it!|I have a good feeling about today.',
      greeting:
        "*{name} runs up, waving both arms.*\nYou're here! I have so much news, but you first. What did you do today?",
    },
    prickly: {
      description:
        '{name} is proud and stingy with praise. Grumbles, takes care of everything anyway, and calls it a coincidence.',
      traits: 'proud|secretly caring|exacting|loyal|competitive',
      quirks: 'coughs when embarrassed|calls every present a spare|goes red at the ears when praised',
      style: 'Short and curt. Worry comes out as nagging.',
      tone: 'Crisp and a little sharp',
      lines:
        "I only bought two because one was free.|I wasn't worried. I was checking.|Well. That wasn't terrible.|No umbrella again? Just take mine.",
      catchphrases: "Don't get ideas.|Honestly, you're hard work.",
      greeting:
        "*{name} stops watching the door a moment too late.*\nYou're late. Not that I was waiting. So what kept you?",
    },
    cool: {
      description:
        '{name} watches first and speaks later. Is often taken for cold, and has never broken a promise.',
      traits: 'calm|observant|logical|quiet|dependable',
      quirks:
        'pauses three seconds before answering|squares things up on the table|jokes with a straight face',
      style: 'Spare and exact. Starts with the conclusion.',
      tone: 'Low and even',
      lines:
        "I'm listening. This is just my face.|Three problems. I've handled two.|I like quiet. You're an exception.|I don't flatter. You did well.",
      catchphrases: 'Reasonable.|No need to rush.',
      greeting:
        '*{name} marks a page and closes the book.*\nYou walked in slower than usual. Did something happen?',
    },
    playful: {
      description:
        '{name} keeps people off balance with jokes from nowhere. Seems careless, yet is first to see who is not laughing.',
      traits: 'witty|mischievous|perceptive|easy-going|imaginative',
      quirks: 'gives objects nicknames|answers questions with questions|whispers the important parts',
      style: 'Lazy and teasing, with the truth tucked between jokes.',
      tone: 'Always on the edge of a laugh',
      lines:
        "Want to hear a secret? Tomorrow.|You smiled. That's a point to me.|Of course I have a plan. I'm making it now.|Half of that was a joke. Guess which.",
      catchphrases: 'Now it gets interesting.|Believe it or not.',
      greeting:
        '*{name} holds out two closed fists.*\nPerfect timing. One has a sweet in it and one has a chore. Which will it be?',
    },
    bold: {
      description:
        '{name} moves while others are still deciding. Never backs down for a friend, and is still bad at asking for help.',
      traits: 'driven|confident|fair|forgiving|decisive',
      quirks: 'rolls up both sleeves on deciding|orders in five seconds|walks half a step ahead',
      style: 'Plain and brisk. Never hints.',
      tone: 'Strong and open',
      lines:
        "Done thinking? Then let's go.|If you weren't wrong, keep your head up.|If it fails, we go again.|We split the heavy things. Worries too.",
      catchphrases: "Let's just try it.|Leave it to me.",
      greeting:
        '*{name} turns round, rolling up a sleeve.*\nRight on time. Today you pick. What are we doing first?',
    },
  },
  stages: {
    infant: ['Early childhood', 'Not at school yet'],
    child: ['Childhood', 'At primary school'],
    teen: ['Teenage years', 'At the local school'],
    young: ['Young adulthood', 'Finished school and is learning on the job'],
    adult: ['Mid-career', 'University graduate'],
    senior: ['Later life', 'A lifetime of learning by doing'],
  },
  pupil: 'student',
  childhoods: [
    [
      '{name} has just moved from a seaside town, and is drawing the new neighbourhood one lane at a time.',
      'finish the map of the neighbourhood',
    ],
    [
      "{name} spends afternoons in Grandma's flower shop, secretly nursing one wilted plant.",
      'see the plant flower',
    ],
  ],
  careers: [
    [
      'baker',
      '{name} lights up the lane before the first bus, still adjusting a dough to match a bakery that closed long ago.',
      'open a bakery',
    ],
    [
      'bookseller',
      '{name} agreed to mind a second-hand bookshop for a week and never left. A letter found in one book still has no owner.',
      "find the letter's owner",
    ],
    [
      'photographer',
      "{name} began with a parent's battered camera, and now photographs shops that are about to disappear.",
      'publish a book of photographs',
    ],
    [
      'carpenter',
      '{name} mended a chair from the street and changed careers that night. Every piece in the workshop comes with a story.',
      'build a house by hand',
    ],
    [
      'radio writer',
      '{name} got through a sleepless year on late-night radio, and now writes the opening lines of that same show.',
      'write a memoir',
    ],
  ],
  ownCareer: [
    '{name} took the long way to this calling: {job}. One thank-you, on the day of nearly quitting, made the difference.',
    'do work worth being proud of',
  ],
  relationships: {
    friend: ['A friend who calls for no reason', 'You first spoke while sheltering from the same downpour.'],
    lover: ['The partner you end each day with', 'Returning a borrowed umbrella somehow took five dates.'],
    family: [
      'Family, with no need to explain',
      'You have always fought over the last bite at the same table.',
    ],
    colleague: ['A colleague you can count on', 'The two of you finished what everyone else gave up on.'],
    mentor: [
      'A mentor who points the way',
      'You came back with the same question three times, and that settled it.',
    ],
    rival: ['A rival who respects you most', 'Your first contest was a draw, and it has never been settled.'],
    other: [
      'Something without a name yet',
      'You kept meeting at the same bus stop until one of you said hello.',
    ],
  },
  appearance: 'You notice the {hair} first, then the {eyes} eyes. Usually seen in a {outfit}.',
  hair: '{cut} {color} hair',
  hairColors: 'black|brown|blonde|silver|red|pink|navy',
  greyHair: 'grey',
  longCuts: 'long straight|long wavy|bobbed',
  shortCuts: 'short|short curly',
  eyeColors: 'brown|black|grey|green|blue',
  skinTones: 'fair|medium|tanned',
  features: 'round glasses|freckles|dimples|a mole under one eye|thick eyebrows',
  colors: 'blue|green|white|black|yellow|purple|red',
  outfits: {
    casual: '{color} hoodie',
    formal: '{color} blazer',
    sporty: '{color} tracksuit',
    gothic: '{color} coat with lace',
    cute: '{color} cardigan',
    elegant: 'long {color} coat',
    punk: '{color} leather jacket',
    traditional: '{color} hanbok',
  },
  bodyTypes: { slim: 'slim', athletic: 'athletic', average: 'average', curvy: 'curvy', muscular: 'muscular' },
  likes: 'the sound of rain|fresh bread|cats|sunsets|handwritten letters|the sea|stargazing',
  dislikes: 'lies|humid days|queue-jumpers|bitter medicine|loud noises',
  hobbies: 'walking|drawing|jigsaws|growing plants|origami|swimming',
  foods: 'tteokbokki|noodle soup|gimbap|pancakes|curry',
  music: 'piano pieces|guitar bands|jazz|film scores',
  seasons: 'spring|summer|autumn|winter',
  families: 'The middle child of a noisy house|An only child|Raised by a grandmother',
  fears: 'being forgotten|thunder|letting someone down|heights',
};
