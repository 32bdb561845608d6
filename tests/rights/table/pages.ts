import { bankAccount } from '#tests/support/settlements.ts';
import { password } from '#tests/support/site.ts';
import type { Fields } from '../pages.ts';
import {
  admins,
  authors,
  members,
  owner,
  ownerOrAdmin,
  self,
  staff,
  type Planned,
  type Rule,
} from '../rules.ts';
import { newId, resolve, type Scene } from '../scene.ts';
import { email, errorReport, notice, ownerId, photoHash, username } from '../things/accounts.ts';
import { chat } from '../things/chats.ts';
import { paidOrder, sale, statement, campaign } from '../things/money.ts';
import {
  castMember,
  draft,
  draftVersion,
  manuscript,
  novel,
  novelDraft,
  revision,
} from '../things/novels.ts';
import { cover, illustration } from '../things/writing.ts';

export interface PageRow {
  /** Who may open it. */
  view: Rule;
  /** Who may ask for its data, where the page around it lets fewer in. */
  data?: Rule;
  query?: Planned<Fields>;
  /** It only leads on to another page. */
  redirects?: boolean;
  /** Who may submit its form, and a valid one. */
  submit?: [Rule, Planned<Record<string, string | number>>];
}

/** What the parameters in the address of an /admin or /author route stand for. */
export const params = { novelId: novel, episodeId: draft, memberId: ownerId, kind: 'novel', id: novel };

const forAdmins = (form?: NonNullable<PageRow['submit']>[1]): PageRow => ({
  view: admins,
  ...(form && { submit: [admins, form] }),
});
const forOwner = (form?: NonNullable<PageRow['submit']>[1]): PageRow => ({
  view: owner,
  ...(form && { submit: [owner, form] }),
});

const withCast = (form: Planned<Fields>) => async (scene: Scene) => ({
  ...((await resolve(scene, form)) as Fields),
  [`cast:${await castMember(scene)}`]: 'on',
});

const reason = '문의 처리';
const listing = { rowId: newId, priceWon: 3000, priceCents: 199, displayOrder: 100 };
const novelPage = 'author.novels.$novelId';
const episodePage = 'author.novels.$novelId_.episodes.$episodeId';

export const pageRows: Record<string, PageRow> = {
  admin: { view: staff, redirects: true },
  'admin._index': { view: staff, redirects: true },
  'admin.characters': { view: staff },
  'admin.novels': { view: staff },
  'admin.content-reports': { view: staff },
  'admin.pictures': { view: staff, submit: [staff, { intent: 'pass', hash: photoHash }] },
  'admin.content.$kind.$id': { view: staff, submit: [staff, { intent: 'hide', reason }] },
  'admin.error-reports': { view: staff, submit: [staff, { id: errorReport, answer: '고쳤어요' }] },
  'admin.overview': forAdmins(),
  'admin.log': forAdmins(),
  'admin.members._index': forAdmins(),
  'admin.members.$memberId': forAdmins({ status: 'active', staffRole: 'moderator', reason }),
  'admin.allow-list': forAdmins({ add: email }),
  'admin.announcements': forAdmins(notice),
  'admin.health': forAdmins({ site: 500, user: 50, unpaidPercent: 30 }),
  'admin.shelves': forAdmins({ intent: 'add', requestId: newId, 'title.ko': '추천' }),
  'admin.texts': forAdmins({ intent: 'refunds', locale: 'ko', body: '7일 안에 환불합니다.' }),
  'admin.rewards': forAdmins({ intent: 'switch', id: campaign, isActive: 'false' }),
  'admin.orders': forAdmins({ intent: 'refund', rowId: paidOrder, reason }),
  'admin.episode-sales': forAdmins({ purchaseId: sale, reason }),
  'admin.grants': forAdmins({ rowId: newId, recipients: username, asset: 'cash', amount: 100, reason }),
  'admin.coupons': forAdmins({
    editor: 'new',
    rowId: newId,
    'name.ko': '첫 구매',
    kind: 'fixed',
    value: 500,
  }),
  'admin.packages': forAdmins({
    ...listing,
    asset: 'cash',
    baseAmount: 3000,
    bonusAmount: 0,
    cashBonusAmount: 0,
    bonusHours: 720,
  }),
  'admin.special-packages': forAdmins({
    ...listing,
    'name.ko': '한정',
    'contents.cash': 4000,
    couponDays: 30,
  }),
  'admin.plans': forAdmins({
    rowId: 'pro',
    monthlyWon: 9900,
    favourites: 10,
    freeTurns: 150,
    authorSharePercent: 60,
  }),
  'admin.prices': forAdmins({ rowId: 'tarot-reading', currency: 'cash', amount: 120 }),
  'admin.tiers': forAdmins({
    rowId: newId,
    'name.ko': '실험',
    provider: 'openai',
    model: 'local',
    short: 5,
    medium: 8,
    long: 12,
    step: 2,
    displayOrder: 30,
  }),
  'admin.settlements': forAdmins({ statementId: statement, reference: '이체 1' }),
  'admin_.settlements.download': forAdmins(),

  'author.chat': { view: authors, submit: [authors, { id: newId, message: '반갑습니다' }] },
  'author.dashboard': { view: members },
  'author.settlements_.download': { view: members },
  'author.settlements': { view: members, submit: [self, { ...bankAccount, currentPassword: password }] },
  'author.from-chat': {
    view: owner,
    query: { chat },
    submit: [
      owner,
      { novelId: novel, chatId: chat, from: 1, to: 3, length: 1000, quote: 'aiEpisodeCreate:1' },
    ],
  },
  // Any member can write in private, so the list is open to them. Starting a serial is for authors.
  'author.novels._index': {
    view: members,
    submit: [owner, { key: novelDraft }],
  },
  'author.novels.new': {
    view: members,
    submit: [
      members,
      {
        requestId: newId,
        title: '가제',
        description: '소개',
        genres: 'fantasy',
        freeSchedule: 'on',
        ageRating: 'all',
        locale: 'ko',
        publishTime: '18:00',
      },
    ],
  },
  [novelPage]: { view: owner, data: ownerOrAdmin },
  [`${novelPage}._index`]: forOwner({ intent: 'create' }),
  [`${novelPage}.settings`]: { view: ownerOrAdmin, submit: [ownerOrAdmin, { intent: 'deleteNovel' }] },
  [`${novelPage}.ai-episode`]: forOwner(
    withCast({ direction: '열쇠를 찾는다.', length: '1000', quote: 'aiEpisodeCreate:1' }),
  ),
  [`${novelPage}.bible`]: forOwner({ intent: 'backfill', quote: 'cash:50' }),
  [`${novelPage}.cast`]: forOwner({ intent: 'remove', id: castMember }),
  [`${novelPage}.play.($episodeId)`]: forOwner({ role: '문지기', scene: '문이 열린다.' }),
  [`${novelPage}.cover`]: forOwner({ intent: 'choose', id: cover }),
  [`${novelPage}.outline`]: forOwner({ intent: 'save-outline', outline: '열쇠를 찾는다.' }),
  [`${novelPage}.import`]: forOwner({ intent: 'discard', id: manuscript }),
  // The form alone: the download is the owner's.
  [`${novelPage}.export`]: { view: ownerOrAdmin },
  [`${novelPage}_.download`]: { view: owner, query: { format: 'txt' } },
  [episodePage]: forOwner({ baseVersion: draftVersion, title: '새 제목', text: '새 글' }),
  [`${episodePage}.ai-record`]: forOwner(),
  [`${episodePage}.preview`]: forOwner(),
  [`${episodePage}.history`]: forOwner({ id: revision }),
  [`${episodePage}.illustrate`]: forOwner(withCast({ episodeId: draft, quote: 'paint:10' })),
  [`${episodePage}.illustrations`]: forOwner({ id: illustration }),
  [`${episodePage}.publish`]: forOwner({ access: 'free', version: draftVersion }),
};
