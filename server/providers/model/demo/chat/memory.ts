import { memoryLimits } from '#domain/chat/limits.ts';
import { sentencesOf, speechOf } from '#domain/chat/narration.ts';
import { truncate } from '#domain/text.ts';
import type { ChatLine } from '../../purposes.ts';

/** Things of which a person has one, so that a newer sentence on the same topic replaces the older. */
const soleTopics = [
  /(?:내|제) 이름은|\bmy name is\b|(?:私|僕|俺)の名前は|我叫|我的名字/iu,
  /에 살[아고]|에 산다|이사[했 왔]|\bI (?:live in|moved to)\b|に住んで|引っ越し|我住在|搬到/iu,
  /(?:내|제) 생일|\bmy birthday\b|誕生日は|我的?生日/iu,
  /(?:내|제) 직업|(?:에서|로) 일[해하]|\bI work (?:as|at|in)\b|で働いて|仕事は|我的工作|我在.{1,12}(?:工作|上班)/iu,
];
const otherTopics =
  /좋아해|좋아하|싫어|알레르기|키[워우]|이름은|약속|합격|붙었|면접|시험|내 (?:동생|친구|꿈)|\bI (?:like|love|hate|have|promise|passed)\b|\bI'm allergic\b|\bmy \w+ is\b|好き|嫌い|苦手|飼って|約束|合格|我(?:很|最|不)?(?:喜[欢歡]|[讨討][厌厭]|[养養])|[过過]敏|答[应應]|面[试試]/iu;
const shortest = 7;
const summaryLines = 8;

function statementsOf({ text }: ChatLine): string[] {
  return sentencesOf(speechOf(text))
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence.length >= shortest && !/[?？]$/.test(sentence));
}

/** The offline model cannot reword, so it notes what the user says about themselves as they said it. */
export function demoFacts(
  lines: ChatLine[],
  known: string[],
): { text: string; sources: number[]; replaces: number }[] {
  return lines.flatMap((line, index) =>
    (line.speakerId ? [] : statementsOf(line)).flatMap((text) => {
      const topic = soleTopics.find((cue) => cue.test(text));
      if (!topic && !otherTopics.test(text)) return [];
      return [{ text, sources: [index + 1], replaces: known.findIndex((fact) => topic?.test(fact)) + 1 }];
    }),
  );
}

/** Adds the two fullest things that the user said, and lets the oldest go. */
export function demoSummary(previous: string, lines: ChatLine[]): string {
  const said = lines.filter(({ speakerId }) => !speakerId).flatMap(statementsOf);
  const added = said.toSorted((a, b) => b.length - a.length).slice(0, 2);
  const all = [...previous.split('\n').filter(Boolean), ...added.map((text) => `· ${truncate(text, 80)}`)];
  return truncate(all.slice(-summaryLines).join('\n') || '…', memoryLimits.summary.max);
}
