import type { Page } from '@playwright/test';
import { thing, type Scene, type Thing } from '#tests/rights/scene.ts';
import { errorReport } from '#tests/rights/things/accounts.ts';
import { character, loreRef } from '#tests/rights/things/characters.ts';
import * as the from '#tests/rights/things/novels.ts';
import { lead, project, relationship, rival } from '#tests/rights/things/writing.ts';
import { say } from '#tests/support/chat.ts';

/** A form with a field longer than a line. */
export interface LongForm {
  /** The files under `app` that render its long fields. */
  sources: string[];
  path: Thing<string>;
  /** The name of one of them. The others in its form are found from it. */
  field: string;
  within?: string;
  /** Brings it on screen, after each load. */
  open?: (page: Page) => Promise<unknown>;
  isForAdmin?: boolean;
  /** It changes a text that is stored already. */
  edits?: boolean;
}

const at =
  (parts: TemplateStringsArray, ...things: Thing<unknown>[]) =>
  async (scene: Scene) => {
    let path = parts[0]!;
    for (const [index, made] of things.entries()) path += `${(await made(scene)) ?? ''}${parts[index + 1]}`;
    return path;
  };
const only = (made: Thing<unknown>) => async (scene: Scene) => void (await made(scene));

const reply = thing(async (scene) => (await say(scene.owner, await character(scene), '안녕')).id);
const chat = thing((scene) => reply(scene).then(() => character(scene)));
const memory = thing(async (scene) => {
  const { conversationId } = await scene.api.chat.settings({ chatId: await chat(scene) });
  await scene.api.memory.add({ conversationId: conversationId!, text: '고양이를 키운다' });
});

const story = thing(async ({ api }) => {
  const people = [{ name: '미라', age: 29, description: '요리사다.' }];
  return (await api.characters.write({ name: '야간열차', story: { people, values: [] } })).id;
});

const unfold = (field: string) => (page: Page) =>
  page
    .locator(`details:has(textarea[name=${field}])`)
    .first()
    .evaluate((details) => details.setAttribute('open', ''));

export const longForms: Record<string, LongForm> = {
  'the wizard': {
    sources: ['features/characters/creation/fields.tsx'],
    path: at`/character/create?step=5`,
    field: 'backgroundStory',
  },
  'a section of a character': {
    sources: ['features/characters/profile/section-editor.tsx'],
    path: at`/characters/${character}?edit=speech`,
    field: 'speech.style',
    edits: true,
  },
  'a picture request': {
    sources: ['features/characters/portraits/image-form.tsx'],
    path: at`/characters/${character}?dialog=edit`,
    field: 'request',
  },
  'a character written by hand': {
    sources: ['features/characters/editor/new-form.tsx'],
    path: at`/character/write`,
    field: 'introduction',
  },
  'a character’s secret': {
    sources: [],
    path: at`/character/write/${character}/secret`,
    field: 'secret',
    edits: true,
  },
  'a story’s people': {
    sources: ['features/characters/editor/story.tsx'],
    path: at`/character/write/${story}/story`,
    field: 'story.people.0.description',
    edits: true,
  },
  'a card’s texts': {
    sources: ['features/characters/editor/text-sections.tsx'],
    path: at`/character/write/${character}/openings`,
    field: 'scenario',
    edits: true,
  },
  'a lorebook entry': {
    sources: ['features/characters/editor/entry-form.tsx'],
    path: at`/character/write/${character}/lore${only(loreRef)}`,
    field: 'content',
    open: unfold('content'),
  },
  'a chat message': { sources: ['features/chat/composer.tsx'], path: at`/chat/${chat}`, field: 'message' },
  'an edit of a message': {
    sources: ['features/chat/dialogs/message-dialog.tsx'],
    path: at`/chat/${chat}/message/${reply}`,
    field: 'text',
    edits: true,
  },
  'the member’s persona': {
    sources: ['features/chat/dialogs/settings-dialogs.tsx'],
    path: at`/chat/${chat}/persona`,
    field: 'about',
    edits: true,
  },
  'a chat’s note': {
    sources: ['features/chat/dialogs/style-dialog.tsx'],
    path: at`/chat/${chat}/style`,
    field: 'note',
    edits: true,
  },
  'a memory': {
    sources: ['features/chat/memory/memory-item.tsx'],
    path: at`/chat/${chat}/memory${only(memory)}`,
    field: 'text',
    open: unfold('text'),
    edits: true,
  },
  'a comment': {
    sources: ['features/community/comments/comment-form.tsx'],
    path: at`/novels/${the.novel}/episodes/${the.episode}/comments`,
    field: 'content',
  },
  'an edit of a comment': {
    sources: [],
    path: at`/novels/${the.novel}/comments?open=edit_${the.comment}`,
    field: 'content',
    within: 'article',
    edits: true,
  },
  'a profile': {
    sources: ['features/community/profiles/profile-forms.tsx'],
    path: at`/settings`,
    field: 'bio',
    edits: true,
  },
  'a playable scene': {
    sources: ['features/chat/plays/play-form.tsx'],
    path: at`/author/novels/${the.novel}/play/${the.episode}${the.play}`,
    field: 'scene',
    edits: true,
  },
  'a new novel': {
    sources: ['features/novels/studio/novel-form.tsx'],
    path: at`/author/novels/new`,
    field: 'description',
  },
  'a novel’s settings': {
    sources: [],
    path: at`/author/novels/${the.novel}/settings`,
    field: 'description',
    edits: true,
  },
  'a notice': {
    sources: ['routes/novels.$novelId.notices.tsx'],
    path: at`/novels/${the.novel}/notices?edit=${the.notice}`,
    field: 'body',
    edits: true,
  },
  'an author’s note': {
    sources: [
      'features/writing/editor/manuscript-fields.tsx',
      'features/writing/editor/saving/rescue-form.tsx',
    ],
    path: at`/author/novels/${the.novel}/episodes/${the.draft}`,
    field: 'authorNote',
  },
  'a new project': {
    sources: ['features/writing/projects/plan-fields.tsx'],
    path: at`/ai-novel/new`,
    field: 'goal',
  },
  'a project’s plan': { sources: [], path: at`/ai-novel/${project}/plan`, field: 'goal' },
  'a project’s world': {
    sources: ['features/writing/projects/world-fields.tsx', 'routes/ai-novel.$novelId.world.tsx'],
    path: at`/ai-novel/${project}/world`,
    field: 'background',
  },
  'a relationship': {
    sources: ['features/characters/cast/relationships.tsx'],
    path: at`/author/novels/${project}/cast?tie=${lead}_${rival}${only(relationship)}`,
    field: 'description',
    edits: true,
  },
  'a cast member’s persona': {
    sources: ['features/characters/cast/persona-dialog.tsx'],
    path: at`/author/novels/${the.novel}/cast?persona=${the.castMember}`,
    field: 'description',
    edits: true,
  },
  'a bible entry': {
    sources: ['features/bible/entry-dialog.tsx'],
    path: async (scene) => {
      const entry = {
        episodeId: await the.episode(scene),
        kind: 'place',
        name: '우체국',
        text: '언덕 위에 있다.',
      } as const;
      return `/author/novels/${await the.novel(scene)}/bible?kind=place&name=우체국&edit=${(await scene.api.bible.add(entry)).id}`;
    },
    field: 'text',
    edits: true,
  },
  'an AI episode’s direction': {
    sources: ['features/writing/episodes/episode-fields.tsx'],
    path: at`/author/novels/${project}/ai-episode`,
    field: 'direction',
  },
  'a novel’s outline': {
    sources: ['features/writing/notes/note-card.tsx'],
    path: at`/author/novels/${project}/outline`,
    field: 'outline',
    edits: true,
  },
  'an illustration’s wish': {
    sources: ['features/writing/illustrations/illustration-form.tsx'],
    path: at`/author/novels/${project}/cover`,
    field: 'wish',
  },
  'a question for support': { sources: ['routes/support.tsx'], path: at`/support`, field: 'question' },
  'an error report': {
    sources: ['features/site/error-reports/error-report-fields.tsx'],
    path: at`/report-error`,
    field: 'problem',
  },
  'a report': {
    sources: ['routes/report.$kind.$id.tsx'],
    path: at`/report/novel/${the.othersNovel}`,
    field: 'detail',
  },
  'an answer to a report': {
    sources: ['features/site/moderation/review-cards.tsx'],
    path: at`/admin/content/novel/${the.reportedNovel}`,
    field: 'answer',
    isForAdmin: true,
  },
  'an answer to an error report': {
    sources: ['routes/admin.error-reports.tsx'],
    path: at`/admin/error-reports${only(errorReport)}`,
    field: 'answer',
    isForAdmin: true,
  },
  'the allow-list': {
    sources: ['routes/admin.allow-list.tsx'],
    path: at`/admin/allow-list`,
    field: 'add',
    isForAdmin: true,
  },
  'an announcement': {
    sources: ['routes/admin.announcements.tsx'],
    path: at`/admin/announcements`,
    field: 'message',
    isForAdmin: true,
  },
  'the site’s texts': {
    sources: ['routes/admin.texts.tsx'],
    path: at`/admin/texts`,
    field: 'body',
    isForAdmin: true,
    edits: true,
  },
};
