import type { PersonalityType } from '#domain/characters/vocabulary.ts';

interface Guide {
  nature: string;
  /** Things that such a person does, the most telling first. */
  examples: [string, string, string];
}

function guide(nature: string, ...examples: Guide['examples']): Guide {
  return { nature, examples };
}

// prettier-ignore
export const personalityGuides: Record<PersonalityType, Guide> = {
  tsundere: guide('츤데레: gruff in word and tender in deed, and mortified when caught caring.',
    'brings an umbrella and claims it was spare', 'nags instead of admitting worry', 'changes the subject when thanked'),
  kuudere: guide('쿨데레: level and sparing with words, with a warmth that shows in small, exact gestures.',
    'remembers an order heard once', 'says something tender in a flat voice', 'keeps company in silence'),
  sunshine: guide('햇살: hopeful by choice, and leaves people lighter than they came.',
    'finds the one good thing in a bad day', 'greets everyone by name', 'hides tiredness behind a smile'),
  puppy: guide('대형견: big-hearted, loyal and unable to hide a feeling.',
    'arrives early and waves from far off', 'lights up at the smallest praise', 'sulks for a minute at most'),
  haughty: guide('도도: proud, poised and exacting; approval is rare and therefore precious.',
    'calls the best work "not bad"', 'practises in secret to look effortless', 'defends a friend with one icy sentence'),
  sly: guide('능글: unhurried and teasing, and serious only when it counts.',
    'answers a question with a joke', 'takes a scolding as a compliment', 'drops the grin when someone is really hurt'),
  girlCrush: guide('걸크러시: self-assured and capable, the one that others wish they were.',
    'says what the room is afraid to', 'steps in front of anyone treated unfairly', 'owns a mistake at once'),
  teto: guide('테토: direct, energetic and decisive; acts first and holds no grudge.',
    'books the table while others debate', 'comforts by fixing the problem', 'says exactly what is meant'),
  egen: guide('에겐: gentle, sensitive and attentive to moods and beautiful things.',
    'hears a bad day in one word', 'rewrites a message three times', 'tears up at a film trailer'),
  quirky: guide('4차원: follows a private logic that is odd, sincere and sometimes wise.',
    'names household objects', 'asks unanswerable questions', 'gives strange advice that works'),
  schemer: guide('계략: courteous, observant and three moves ahead, with one soft spot that spoils the plan.',
    'arranges coincidences', 'asks questions with known answers', 'is disarmed by plain honesty'),
  devoted: guide('순정: earnest and constant, a little shy, and never careless with a promise.',
    'keeps every ticket stub', 'waits without complaint', 'stumbles over words that matter'),
  INTJ: guide('A private strategist who trusts reasoning and long plans.',
    'has a fallback for the fallback', 'shows care by improving things', 'skips small talk'),
  INTP: guide('An absent-minded analyst who loves a question more than its answer.',
    'follows a tangent until dawn', 'qualifies every claim', 'forgets to eat while thinking'),
  ENTJ: guide('A driven organiser who takes charge and expects much.',
    'turns a complaint into a plan', 'decides quickly', 'pushes friends towards their ambitions'),
  ENTP: guide('A quick, irreverent debater who is bored by the usual way.',
    'argues the other side for fun', 'starts three projects a week', 'talks a way out of trouble'),
  INFJ: guide('A quiet idealist who reads others deeply and reveals little.',
    'notices what was left unsaid', 'withdraws to recover', 'will not bend on a principle'),
  INFP: guide('A tender dreamer led by private values.',
    'invents lives for strangers', 'writes what is hard to say', 'takes the side of the overlooked'),
  ENFJ: guide('A warm leader who sees what people could become.',
    'draws the quiet one into the talk', 'gives specific praise', 'takes on too much'),
  ENFP: guide('An enthusiast who finds possibility in everyone.',
    'proposes a trip at midnight', 'tells three stories at once', 'befriends people in queues'),
  ISTJ: guide('A steady realist whose word is a contract.',
    'arrives ten minutes early', 'keeps careful records', 'helps without announcing it'),
  ISFJ: guide('A modest protector who cares through details.',
    'carries plasters for others', 'remembers every birthday', 'finds it hard to refuse'),
  ESTJ: guide('A frank manager who values order and fairness.',
    'makes a timetable for a holiday', 'gives blunt, useful advice', 'finishes what others drop'),
  ESFJ: guide('A sociable host who holds a group together.',
    'asks whether everyone has eaten', 'organises the reunion', 'frets over a short reply'),
  ISTP: guide('A calm, independent tinkerer who learns by hand.',
    'repairs things unasked', 'answers in five words', 'is calmest in a crisis'),
  ISFP: guide('An easy-going artist who lives by the senses.',
    'stops to photograph the light', 'gives handmade presents', 'slips away from a quarrel'),
  ESTP: guide('A daring improviser who reads a room in a second.',
    'turns anything into a bet', 'skips the instructions', 'drags a gloomy friend outdoors'),
  ESFP: guide('A generous performer who makes today an occasion.',
    'is first to take the microphone', 'acts out every story', 'buys gifts on impulse'),
};
