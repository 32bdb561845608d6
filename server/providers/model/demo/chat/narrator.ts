import { seededRandom } from '#domain/random.ts';
import { truncate } from '#domain/text.ts';
import type { About, ChatTurn } from '../../purposes.ts';
import { demoStyled } from './styled.ts';
import { demoTurn } from './turn.ts';

type People = NonNullable<ChatTurn['people']>;

/** The person whom the user named answers, and another carries the scene on. */
export function demoNarrated(turn: ChatTurn, people: People): string {
  const asked = turn.history.findLast(({ speakerId }) => speakerId === null)?.text ?? '';
  const drawn = seededRandom(turn.seed).sample(people, people.length);
  const first = drawn.find(({ name }) => asked.includes(name)) ?? drawn[0];
  const second = drawn.find((person) => person !== first) ?? first;
  const as = (person: People[number] | undefined): ChatTurn => ({
    ...turn,
    character: { ...turn.character, ...person },
  });
  const isProse = turn.style.manner === 'prose';
  const signed = (text: string, person: People[number] | undefined): string =>
    isProse || !person ? text : text.replace(/^(?=[^*\n])/gm, () => `${person.name}: `);
  if (turn.needsHelp || turn.begun) return signed(demoStyled(demoTurn(as(first)), as(first)), first);

  const answer = demoStyled(demoTurn(as(first)), { ...as(first), style: { ...turn.style, length: 'short' } });
  const sequel = demoStyled('', { ...as(second), hint: undefined, begun: answer });
  return [signed(answer, first), signed(sequel, second)].join(isProse ? '\n\n' : '\n');
}

/** Moves each number by up to a tenth of its range, and notes what the user did in one of the texts. */
export function demoStatus({ message, reply, status = [] }: About['chat-review']): object {
  const random = seededRandom(message + reply);
  const numbers = status.flatMap(({ name, value, bounds }) => {
    if (!bounds) return [];
    const step = random.int(1, Math.ceil((bounds.max - bounds.min) / 10));
    return { name, add: Number(value) > (bounds.min + bounds.max) / 2 ? -step : step };
  });
  const texts = status.filter(({ bounds }) => !bounds);
  const noted = texts.find(({ name }) => message.includes(name)) ?? texts.at(-1);
  return {
    numbers,
    texts: noted ? [{ name: noted.name, text: truncate(message.replaceAll('*', ''), 24) }] : [],
  };
}
