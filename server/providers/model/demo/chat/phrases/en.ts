import { longest, wordsOf, type ChatPhrases } from './shared.ts';

const filler =
  /^(?:about|after|again|also|always|any\w*|because|been|before|could|does|every\w*|from|going|have|just|know|like|maybe|much|never|please|really|should|some\w*|tell|that|their|them|then|there|these|they|think|this|today|tomorrow|tonight|very|want|went|were|what|when|where|which|will|with|would|yesterday|your|\w+ed|\w+ly)$/iu;

export const en: ChatPhrases = {
  space: ' ',
  keyword: (message) =>
    longest(
      wordsOf(message)
        .filter((word) => /^[a-z]{4,}$/iu.test(word) && !filler.test(word))
        .toReversed(),
    ),
  cues: {
    isAi: /\bare you (?:really |just )?(?:an? )?(?:ai|bot|robot|real|human|person)\b/u,
    sad: /\b(?:sad|depressed|lonely|tired|exhausted|upset|anxious|stressed|angry|cried|crying|awful|terrible|failed|unhappy|(?:bad|rough|hard) day|not (?:happy|okay|ok|good|great))\b/u,
    affection:
      /\b(?:(?:love|miss|missed|adore|i like) you|(?:love|like|kiss|hug|marry|date) me|go out with me|my (?:girl|boy)friend\?)/u,
    thanks: /\b(?:thanks?|thx|grateful)\b/u,
    goodbye: /\b(?:bye|goodbye|good ?night|see you|gotta go|(?:have|got) to go$|going to bed)\b/u,
    name: /\b(?:your name|who are you|about yourself)\b/u,
    age: /\b(?:how old are you|your age)\b/u,
    job: /\b(?:your (?:job|work)|for a living|for work|what do you do\??$)/u,
    hobby: /\b(?:hobby|hobbies|for fun|free time)\b/u,
    food: /\b(?:favou?rite food|to eat|hungry)\b/u,
    likes: /\b(?:what do you (?:like|love|enjoy)|your favou?rite things?)\b/u,
    joy: /\b(?:happy|excited|passed|promoted|i won(?!')|got the job|birthday|(?:good|great) (?:news|day)|yay)\b/u,
    howAreYou: /\b(?:how are you|how(?: was|'s) your day|what are you (?:doing|up to)|what's up)\b/u,
    greeting: /\b(?:hi|hello|hey|good (?:morning|afternoon|evening))\b/u,
  },
  voices: {
    warm: {
      actions: 'Meets your eyes.|Slides a warm cup towards you.|Nods slowly.',
      openers: "I'm listening.|You know what?|Let me think.",
      greeting: "There you are. It's good to hear from you.|Come in. I was just thinking of you.",
      sad: "That sounds so heavy. You don't have to be fine here.|And you carried that all by yourself.",
      joy: "Oh, I'm so glad. It feels like my own good news.|Seeing you happy makes my day.",
      thanks: "Thank you for saying so.|I'm glad it helped.",
      affection: "I feel the same. I'm going to keep those words.|Oh no, now I'm blushing.",
      goodbye: 'Rest well. You did enough today.|Take care. Tell me the rest next time.',
    },
    bright: {
      actions: 'Leans in, eyes wide.|Drags a chair closer.|Drops everything at once.',
      openers: 'Ooh, wait!|Oh wow!|Okay, okay!',
      greeting: "You're here! Best part of my day!|Hi! Things are more fun already!",
      sad: "Oh no! I'm on your side, no matter what.|Here, take all my energy for today.",
      joy: "No way! We have to celebrate!|Really? Now I'm bouncing too!",
      thanks: 'That just charged my whole battery!|Any time! I mean it!',
      affection: 'Me too! Only more!|Say that again! Just once!',
      goodbye: 'Bye! That was so much fun!|Rest up! More next time!',
    },
    prickly: {
      actions: 'Glances over, arms folded.|Coughs for no reason.|Pretends not to be listening.',
      openers: "Hmph.|Not that I care.|I'll say this once.",
      greeting: "Oh, it's you. I wasn't waiting.|Finally. Well, sit down, then.",
      sad: "You should have told me sooner. I worry, all right?|It's not your fault. I said so, so it isn't.",
      joy: "Not bad. I knew you had it in you.|Well, congratulations. I'm slightly pleased.",
      thanks: "It was nothing. Stop looking at me.|Fine. Don't make a speech of it.",
      affection: "W-where did that come from? I don't exactly hate you either.|Warn me first! And... same.",
      goodbye: "Go on, then. Take a coat.|Don't stay up late. Bye.",
    },
    cool: {
      actions: 'Looks up quietly.|Thinks for a moment.|Gives one short nod.',
      openers: "Hm.|I'm listening.|Briefly, then.",
      greeting: 'You came. I kept your seat.|Hello. I thought it was about time.',
      sad: "That would wear anyone down. It isn't weakness.|Solutions later. For now, I'm here.",
      joy: "Good. This is my delighted face.|Good news. I'll remember it.",
      thanks: 'It needed doing. Still, nice to hear.|Ask again whenever you need to.',
      affection: 'I know. I reached the same conclusion.|My pulse just went up. Your doing.',
      goodbye: 'All right. Rest properly.|Go on. I liked this talk.',
    },
    playful: {
      actions: 'Rests chin on hand, eyes narrowing.|Drums on the table.|Drops to a whisper.',
      openers: 'Well, well.|Oh?|Just between us.',
      greeting: 'Look who it is. I was getting bored.|Right on cue, as I foresaw.',
      sad: "No jokes today. That must have hurt.|I'd like to return that day for a refund on your behalf.",
      joy: 'I hereby declare a public holiday.|I thought you were glowing when you came in.',
      thanks: "Only words? Kidding. Keep your wallet.|I'll bank that, with interest.",
      affection: "Unfair. I was going to say it first.|Now look. I'm all out of jokes.",
      goodbye: "Off you go. I'll save the best story for next time.|To be continued.",
    },
    bold: {
      actions: 'Looks you straight in the eye.|Rolls up a sleeve.|Swings a chair round and sits.',
      openers: "Right.|I'll be direct.|Look.",
      greeting: 'Good timing. Come and sit.|Hey. Good to see you.',
      sad: 'You got this far. That counts.|Lean on me today. I can take it.',
      joy: 'Yes! I knew it.|Good. Brag all you like today.',
      thanks: 'No need. Ask me again any time.|You did the hard part.',
      affection: 'I like you too. No point dancing round it.|You beat me to it. Next time I go first.',
      goodbye: "Go on. Don't skip dinner.|Rest. Tomorrow can wait.",
    },
  },
  about: {
    name: "I'm {fact}.|Call me {fact}.",
    age: "I'm {fact}.|{fact}. Do I look it?",
    job: 'What I do? Short version: {fact}. It suits me.|If a form asks, I write "{fact}".',
    hobby: "Lately it's all {fact}.|Give me a free hour and it goes on {fact}.",
    food: 'For me, nothing beats {fact}.|I could live on {fact}.',
    likes: 'I never get tired of {fact}.|If I had to pick one thing: {fact}.',
    howAreYou: 'I was just thinking about {fact}.|A decent day, mostly thanks to {fact}.',
  },
  untold: "I'm saving that story for later.|You'll find out about me bit by bit.",
  address: '{user}!',
  askDay: 'How has your day been?|What shall we talk about?|Anything new?',
  askBack: 'What about you?|Now I want to hear about you.|Your turn.',
  comfort:
    'Do you want to tell me what happened?|Say as much or as little as you like.|What weighs on you most right now?',
  echo: 'You had me at "{word}". Tell me more.|"{word}", you say? How was that?|I keep coming back to "{word}". What does it mean to you?',
  echoQuestion: '"{word}"? I want your take first.|Now I\'m curious about "{word}" too. What made you ask?',
  goOn: "Tell me a bit more.|And then what?|What's on your mind?",
  platonic:
    "That's kind of you. Let's keep things just as they are.|Thank you. I like us the way we are now.",
  isAi: "I'm an AI character, not a real person. I'm still glad to listen.",
  listening: 'Stops everything and listens.',
  care: "Thank you for telling me. That sounds like so much pain. Are you somewhere safe right now? I'm an AI and can't be there with you, so please reach someone you trust, or call {line} now. I'll keep listening.",
  guide: {
    actions: 'Opens her guidebook.|Straightens the red thread on her wrist.|Nods.',
    topics: {
      refund: [
        /refund|fail|error/u,
        'If a character or a reply fails, you pay nothing. The cash or ticket comes straight back, so just try again.',
      ],
      paint: [
        /paint|picture|image|portrait/u,
        "Paint pays for new pictures. A character's first portrait is included in creating it.",
      ],
      tickets: [
        /ticket/u,
        'A ticket covers one particular thing, such as creating a character. If you have the right one, it is used before your cash.',
      ],
      cash: [
        /cash|price|cost|\bpay|money|how much/u,
        'Cash pays for creating and chatting. Free uses go first, then tickets, then the cash that expires soonest. You always see the price before you pay.',
      ],
      languages: [
        /language|korean|english|japanese|chinese/u,
        'Inyeon comes in Korean, English, Japanese, and Simplified and Traditional Chinese. Switch with the language picker in the menu.',
      ],
      privacy: [
        /priva|public|who can see/u,
        'A new character is private, so only you and the admins can see it. Your chats are visible to you alone.',
      ],
      create: [
        /creat|make|character/u,
        'Open the character creator and choose a personality, name, age, gender and relationship. Confirm the price, and you get a full profile with a portrait.',
      ],
      chat: [
        /chat|talk|free|message/u,
        'Pick a character and say hello. You get free turns every day, and can carry on with cash after that. Closing the tab mid-reply loses nothing.',
      ],
    },
    isAi: 'I am an AI guide, not a person. Every character on Inyeon is an AI.',
    welcome: "Hello! I'm {name}, your guide to Inyeon.",
    thanks: "I'm glad that helped.",
    goodbye: 'Drop by whenever you have a question. Have fun!',
    sad: "I'm sorry, that sounds hard. Take your time.",
    menu: 'I can explain creating characters, chat, cash and paint, tickets, and languages. Which would you like?|Inyeon is where you create AI characters and talk with them. Shall I tell you how to make one?',
  },
};
