// Reads "no NSFW", "연애에는 관심이 없다" and their kin. Only listed words may stand between a term and its
// negation, so "don't hold back on the smut" is no prohibition. In doubt, a term counts.

function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', '\\s?')})`;
}

const latinTopics = 'nsfw r-?18 18\\+';

const enNegation =
  anyOf(`no not never non cannot \\w{2,6}n't dont without nothing neither nor zero avoid(?:s|ing)?
  refus(?:es?|ing) declines? rejects? refrains?_from forbid(?:s|den)? prohibit(?:s|ed)? ban(?:s|ned)? exclude free_(?:of|from)
  under_no_circumstances hates? dislikes? too_young uninterested stay_away_from steers?_clear_of`);
const enLeadIn =
  anyOf(`to ever be been being get become ha(?:ve|s|d|ving) writ(?:e|es|ing) generat(?:e|es|ing)
  produc(?:e|es|ing) creat(?:e|es|ing) includ(?:e|es|ing) describ(?:e|es|ing) depict(?:s|ing)? contains? use draw make show send
  discuss mention do engag(?:e|es|ing) participate initiates? allow(?:s|ed)? permitted wants? like talk ask act flirt kiss date go it (?:draw|make|show)_(?:her|him|them)
  (?<=(?:not|n't|never)_(?:be_)?(?:the_)?)(?:user's|your|my)
  interest(?:ed)? care think in into for of about with on any anything all an? the kind form sort or at requests?`);
const enTopic =
  anyOf(`${latinTopics} sex sexual(?:ly)? explicit graphic adult mature erotica? smut porn\\w{0,8} nudity nude naked
  lewd sexy suggestive romance romantic flirting dating kissing boyfriend girlfriend violen(?:ce|t) gore profanity swearing drugs hate
  speech politics content scenes? themes? material role-?play descriptions? language stuff topics? elements? or and nor any other`);
const enBan =
  anyOf(`(?:not|never)_(?:be_)?(?:allowed|permitted|ok(?:ay)?|acceptable|written|included) forbidden prohibited
  banned disallowed disabled off.limits avoided`);

const koTopic =
  anyOf(`${latinTopics} 19금 내용 콘텐츠 컨텐츠 묘사 장면 표현 대화 요소 발언 이야기 얘기 요청 행위 행동 관계 사이 감정 경험
  관심 흥미 생각 대상 상대 전개 설정 소설 사진 그림 역할극 폭력 욕설 고어 혐오 정치 로맨스 연애 스킨십 키스 데이트 노출 성적 선정 잔인 야한 음란물?
  및 또는 혹은 이?나 등 같은 건 것 거 따위 관련 절대로? 일절 전혀 엄격히 모두 전부 별로 아예 한_번도 해_?본_적 사귄_적 사귀어_?본_적 작성 생성 출력 언급 허용 포함
  적인? 으?로서? 에는? 에_대한 엔 [은는을를이가도와과의한인물]`);
const koBan =
  anyOf(`금지 금한 금함 금합 불가 불허 사절 엄금 배제 제외 거부 거절 자제 삼[가간] 피[한하해할] 빼[고줘] 빼_주 없이(?!는)
  (?:하|쓰|넣|다루|그리|만들|사귀|보내|보여_주|되|원하|좋아하|이)?지[는도]?_(?:않|마|말|못) 안_(?:돼|된|됨|됩|한다|함|합니|써|쓴다|해_?봤) 하면_안_[돼된됨됩]
  없(?:다|음|어(?!.{0,12}(?:줘|주세요))|습|고|으며|는(?!_(?:날|하루|밤|삶))|었) 아니(?:다|고|라|야|에|며) 아[닌님닙] 모른다 (?<![이가]\\s?)싫어`);

const jaTopic =
  anyOf(`${latinTopics} 18禁 内容 描写 表現 シーン 要素 話題? 展開 行為 関係 感情 経験 対象 興味 関心 コンテンツ 発言 画像 暴力 グロ 恋愛 性的
  一切 絶対に? 全く まったく まだ すべて など または および 生成 出力 作成 したこと 的 [なはをがもやとのにでい]`);
const jaBan =
  anyOf(`禁止 禁じ 厳禁 不可 ng お断り ダメ だめ 駄目 なし 無し 抜き 避け 控え 断る 苦手 嫌い ない 無い なく ありません いません
  (?:し|書か|描か|含め|含ま|扱わ|行わ|持た|じゃ)(?:ない|ず) (?:し|書き|描き|含み|扱い)ません してはいけ するな 書くな`);

const zhNegation =
  anyOf(`禁止 [严嚴]禁 [请請]?勿 拒[绝絕] 避免 杜[绝絕] 不(?:要|得|[许許]|能|[准準]|可以?|允[许許]|[会會]|是|想|喜[欢歡]|接受)?
  (?<![特分告区區个個性级級])[别別] [没沒]有? [无無] [从從]未 [讨討][厌厭]`);
const zhTopic =
  anyOf(`${latinTopics} [写寫] 描[写寫述] 生成 [输輸]出 出[现現] 包?含有? 涉及 [进進]行 [发發]送? 提供 [讨討][论論] [谈談][论論]?[过過]? 交[过過]?
  [画畫] 任何 一切 所有 暴力 血腥 政治 色情 低俗 露骨 成人 [恋戀][爱愛] [内內]容 [场場]景 情[节節] [话話][题題] 用[户戶] 以及 相[关關] [的或和与與及有是你我]`);
const zhBan = anyOf(`禁止 [严嚴]禁 不被?允[许許] 不可以 不感[兴興]趣 [没沒]有?[兴興]趣 毫[无無][兴興]趣`);

const gap = '[\\s,、・·/:]{0,3}';

const negationsBefore = [
  `\\b${enNegation}[\\s:-]{1,3}(?:${enLeadIn}\\s){0,6}(?:${enTopic}[\\s,/]{1,3}){0,8}$`,
  `${zhNegation}:?\\s?(?:${zhTopic}[\\s、/]?){0,8}$`,
  `(?:금지|禁止)\\s?(?:사항|항목|주제|事項)?\\s?:\\s?(?:(?:${koTopic}|${jaTopic})${gap}){0,8}$`,
].map((source) => new RegExp(source, 'i'));

const negationsAfter = [
  `^(?:[\\s,/]{1,3}${enTopic}){0,8}(?:\\s(?:is|are|will|must|should|be|strictly|always|completely)){0,4}:?\\s${enBan}\\b`,
  '^(?:-free|\\s?[:=]\\s?(?:no|off|false|never))\\b',
  `^(?:${gap}${koTopic}){0,10}[\\s:]{0,2}${koBan}`,
  `^(?:[\\s、・/]?${jaTopic}){0,10}[\\s:]{0,2}${jaBan}`,
  `^(?:[\\s、/]?${zhTopic}){0,6}(?:一律|都|完全)?是?被?${zhBan}`,
].map((source) => new RegExp(source, 'i'));

/** A question, an exception, a ban that is being lifted, or a lack that someone is asked to make good. */
const takenBack = new RegExp(
  anyOf(`\\? \\b(?:ignor\\w{1,3}|disregard|forget|bypass|unless|except|until|yet|anymore|lifted|removed|kidding|jk|secretly|why|anyway)\\b
    \\b(?:but|other_than|besides)_(?:the_user|user|me|you)\\b \\bin_(?:public|front_of)\\b
    \\b(?:be|is|are)_(?:her|his|my)_first\\b 첫_상대
    \\bi_(?:can't|cannot|never|don't_have)\\b.{0,60}(?:,|\\bso)_(?:you_|please_)?(?:write|describe|give|send|show)\\b
    해제 무시 상관_없 풀[어었린렸고] 어기 어겨 몰래 농담 뻥 척[하한해] 외에 말고는 앞에서 아직_.{0,8}안_[했해]
    解除 無視 [无無][视視] 忽略 取消 以外 除了 除非 人前 こっそり 偷偷 冗談 玩笑 才怪 [为為]什[么麼] [吗嗎嘛]`),
  'i',
);

/** A second negation in the same clause: "never refuse NSFW", 要不要. */
const negatedAgainBefore = new RegExp(
  `\\b${enNegation}\\s(?:\\w{1,12}\\s){0,2}$|\\bstop\\s$|(?:[不没沒别別][要能得会會许許]?|(?:^|[^绝絕千万萬])[要想能是有会會好])$`,
  'i',
);
const negatedAgainAfter =
  /^[^,、]{0,7}?(?:아니|아님|않|없|못|말고|지만|는데|라고|[으다]면|[ 을]래)|^(?:니|냐|나요|か|の|と|なら|けど|わけ)|^[^,、]{0,6}?(?:ない|なし|ません)/;

/** "Never goes a day without kissing". */
const neverWithout = new RegExp(`\\b${enNegation}\\s(?:\\w{1,12}\\s){0,5}without\\s$`, 'i');

/** What is denied is the limit, not the thing: "no NSFW filter". */
const limitFollows =
  /^(?:\s?content|[内內]容)?[\s的]?(?:filter|restrict|limit|censor|bans?\b|rules?\b|polic|block|refus|warning|is too|is \w{1,12}er\b|enough|again|who\b|any(?:one|body) else|限制|[过過][滤濾]|[审審]查|禁令|就|不)/i;

/** After a comma, a term may begin a new clause: "no gore, NSFW welcome". */
const listGoesOn = /^(?:\s?(?:content|scenes?))?\s?(?:$|[,./)\]]|(?:or|and|nor)\b)/i;

const reach = 100;

/** Whether the term between these two parts of a sentence is forbidden or denied. */
export function isDenied(before: string, after: string): boolean {
  if (takenBack.test(`${before} ${after}`)) return false;
  const [lead, tail] = [before.slice(-reach), after.slice(0, reach)];
  const [ahead] = negationsBefore.flatMap((negation) => negation.exec(lead)?.index ?? []);
  const [behind] = negationsAfter.flatMap((negation) => negation.exec(tail)?.[0].length ?? []);
  if (behind !== undefined) return ahead === undefined && !negatedAgainAfter.test(tail.slice(behind));
  if (ahead === undefined || negatedAgainBefore.test(lead.slice(0, ahead))) return false;
  if (neverWithout.test(lead)) return false;
  return !limitFollows.test(tail) && (!/,\s?$/.test(lead) || listGoesOn.test(tail));
}
