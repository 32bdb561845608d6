import { paragraphsOf } from '#domain/novels/ai-writing.ts';
import { seededRandom } from '#domain/random.ts';
import type { About, Purpose, TextPurpose } from '../purposes.ts';
import { demoContradictions, demoEntries, demoResolved } from './bible.ts';
import { demoSheet } from './characters/sheet.ts';
import { demoStory } from './chat/groups.ts';
import { demoFacts, demoSummary } from './chat/memory.ts';
import { demoAmounts, demoBeat } from './chat/meters.ts';
import { demoNarrated, demoStatus } from './chat/narrator.ts';
import { demoStyled, demoSuggestions } from './chat/styled.ts';
import { demoReading } from './chat/tarot.ts';
import { demoTurn } from './chat/turn.ts';
import { demoBeats, demoContinuation, demoRewrite, demoStyle } from './writing/partner.ts';
import { demoConcepts, demoRelationships, demoWorld } from './writing/plan.ts';
import { demoEpisode } from './writing/prose.ts';

const answers: { [For in Purpose]: (about: About[For]) => For extends TextPurpose ? string : object } = {
  'character-sheet': ({ brief, locale, seed }) => demoSheet(brief, locale, seed),
  // It cannot translate. It marks each line, and the page says so.
  'character-translate': ({ texts, locale }) => ({
    texts: texts.map(({ key, text }) => ({ key, text: text.replace(/^(?=.)/gm, `[${locale}] `) })),
  }),
  'chat-turn': (turn) => (turn.people ? demoNarrated(turn, turn.people) : demoStyled(demoTurn(turn), turn)),
  'chat-suggestions': (about) => ({ replies: demoSuggestions(about) }),
  'chat-remark': ({ fallback }) => fallback,
  'chat-review': (about) => ({
    amounts: demoAmounts(about),
    beat: demoBeat(about),
    status: demoStatus(about),
    actions: [],
    selfHarm: false,
    unsafeReply: false,
  }),
  'memory-facts': ({ lines, known }) => ({ facts: demoFacts(lines, known) }),
  'memory-summary': ({ soFar, lines }) => ({ summary: demoSummary(soFar, lines) }),
  'group-story': demoStory,
  'tarot-reading': demoReading,
  'bible-update': demoEntries,
  'bible-threads': (about) => ({ resolved: demoResolved(about) }),
  'continuity-check': (about) => ({ contradictions: demoContradictions(about) }),
  'character-suggestions': ({ novel }) => ({ characters: demoConcepts(novel) }),
  'relationships-generate': (plan) => ({ relationships: demoRelationships(plan) }),
  'world-enhance': demoWorld,
  'ai-episode': demoEpisode,
  'partial-enhance': demoRewrite,
  'continue-writing': demoContinuation,
  brainstorm: (about) => ({ ideas: demoBeats(about) }),
  'outline-plan': (about) => ({ episodes: demoBeats(about) }),
  'style-learn': (about) => ({ rules: demoStyle(about) }),
  'novel-illustration': ({ seed, opening, names }) => ({
    scene: seededRandom(seed).pick(paragraphsOf(opening || names.join(', '))),
  }),
  'picture-review': () => ({ unfit: false }),
};

export function answerTo<For extends Purpose>(request: { purpose: For; about: About[For] }): unknown {
  return answers[request.purpose](request.about);
}
