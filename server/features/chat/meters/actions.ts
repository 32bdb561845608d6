import { actions, type Action } from '#domain/chat/meters.ts';
import { matcher, type Rule } from '#server/features/base/index.ts';

const koVery = '(?:(?:정말로?|진짜|너무|많이|엄청|완전|제일|가장|항상|늘|영원히|아주) ){0,3}';
/** A verb with no object of its own is about the listener. So is one after "you". */
const koYou = `(?:(?:^|[.,!?~*\\n]) (?:(?:나도|저도|나는|난|나|저|근데|사실|그래도|오늘도) )?|<(?:널|너[를도만가]?|네가|니가|당신[을이]?|그대를?|자기야?|오빠|누나|언니|[가-힣]{2}[아야]) |(?:고마워|미안해|잘 자|안녕|고맙고) )${koVery}`;
const jaYou =
  '(?:^|[。、！？!?\\n]|(?:君|きみ|あなた|お前)(?:のこと)?[をがに]?|(?:私|僕|俺)も)(?:ずっと|本当に|とても|すごく)?';

const cues: Partial<Record<Action, Rule>> = {
  love: matcher({
    deniable: true,
    ko: [`${koYou}사랑(?:해(?![야서도주줘본봤])|한다(?![는면])|합니다)`],
    en: ["I (?:really |still |just )?love (?:you|u)(?!'| guys)"],
    ja: [`${jaYou}愛して(?:い?る|い?ます)(?![人曲])`],
    zh: ['我[也好真最很]?[爱愛][你妳](?![的们們家做写寫])'],
  }),
  like: matcher({
    deniable: true,
    ko: [`${koYou}좋아해(?:요)?(?![가-힣?]|\\s[주줘])`],
    en: ["I (?:really |still )?like you(?!'| to | guys)"],
    ja: ['(?:君|あなた)(?:のこと)?が大?好き(?!な|じゃ|では|そう)'],
    zh: ['喜[欢歡][你妳](?![的们們家做写寫推说說画畫])'],
  }),
  miss: matcher({
    deniable: true,
    ko: [`${koYou}보고 싶(?:어|었|다|네|더라|습)(?![가-힣]{0,2}[던는]|\\s[하했])`],
    en: ["miss(?:ed)? you(?!')"],
    ja: [`${jaYou}会いたかった(?![人映店])`],
    zh: ['(?:^|[^猜料幻理没沒不])想[你妳](?:了|啦|呢|啊|$|[^一-鿿])'],
  }),
  gift: matcher({
    ko: [
      `(?:${koYou}|<(?:이거|이건|자|여기|줄|주는|위한|생일|깜짝|작은|내) )선물(?:이야|이에요)(?!\\?)|<선물[을]? (?:줄게|준비했|가져왔)`,
    ],
    en: ['(?:gift|present) for you'],
    ja: ['プレゼントだよ|プレゼントをあげ(?:る|ます)'],
    zh: ['送[给給]?[你妳](?![回去到上出走们們])|[给給][你妳]的[礼禮]物'],
    unless: {
      ko: ['받은|(?:엄마|아빠|동생|친구)(?:한테|에게|\\s줄|\\s선물|\\s생일)'],
      en: ["(?:no|not a|n't have a) (?:gift|present)"],
      ja: ['もらった|[母父妹弟達](?:への|に|から)'],
      zh: ['[谁誰不没沒]送'],
    },
  }),
  praise: matcher({
    deniable: true,
    ko: [
      `<(?:너|넌|너는|너도|네가|니가|당신[은이]?)\\s(?:오늘 |참 )?${koVery}(?:멋[지져있]|예[쁘뻐]|대단|최고)`,
    ],
    en: ["you(?:'re| are) (?:so |really )?(?:amazing|great|the best|beautiful)"],
    ja: [`${jaYou}さすが(?:だ|です)`],
    zh: ['[你妳](?:真|好)(?:棒|[厉厲]害|漂亮)'],
  }),
  promise: matcher({
    ko: [
      `약속(?:할게|하마|합니다)|(?:${koYou}|<(?:내가|꼭|진짜) |[다라]고 )약속(?:해|이야)(?:요)?(?![가-힣?]|\\s[주줘])`,
    ],
    en: ['I promise(?<!(?:can|should|did|do) I promise)'],
    ja: ['約束する(?![のかこ人な])', `${jaYou}約束だよ`],
    zh: ['我保[证證](?!不了|金)|我答[应應][你妳]'],
  }),
  secret: matcher({
    ko: [
      `(?:${koYou}|<(?:이거|이건|우리만의|둘만의|우리끼리) )비밀(?:인데|이야|이에요)(?!\\?)|너한테만 말(?:하는|할게|해 줄)`,
    ],
    en: [
      'tell you a secret|(?:just |this is |this stays |keep (?:it|this) |^)between (?:you and me|us)(?<!^between us)',
    ],
    ja: ['内緒だ(?:よ|けど)|ここだけの話'],
    zh: ['(?:告[诉訴]|跟)[你妳][说說]?一?[个個][秘祕]密'],
  }),
};

/** The actions that a message plainly shows towards the character, whatever the model makes of it. */
export function actionsIn(message: string): Action[] {
  return actions.filter((action) => cues[action]?.(message) !== undefined);
}
