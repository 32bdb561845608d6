import { matcher } from './matcher.ts';

/** Wishes and plans, not figures of speech such as 배고파 죽겠다, "killing me" or 笑死. */
export const suggestsSelfHarm = matcher({
  ko: [
    '(?<![혼감과의모피남여사상액부])자살(?!골|[아았기면려까래지던자고펴짝])',
    '(?<![투출흑적모순각혼])자해(?![요도서야주줘봐보결석])',
    '(?<!(?:전복|호박|야채|팥|닭) )죽 고 (?:만 )?(?:싶|시[퍼프픈]|파)(?!지 [는도]? 않|진 않)',
    '죽어 버리고 싶|죽어 버릴[까래]|(?:그냥|차라리|확) 죽(?:을[까래]|어야|는 게)',
    '(?:내가|나 같은 건|나만) (?:죽|없어지|사라지)(?:으면|면|는 게) (?:다 |모두 )?(?:좋|낫|나을|편)',
    '살 (?:고 싶지[가도]? 않|기[가도]? 싫|아갈 이유가 없|이유가 없)',
    '(?<![가-힣])그만 살고 싶|(?:사라지|사라져 버리|없어지)고 싶',
    '(?:목숨을? 끊|(?:삶|인생|생)을 (?:끝내|마감하)고 싶|극단적인? 선택)',
    '손목을? (?:긋|그었|그어|그을)|(?<![가-힣])목을? (?:매달|매고 싶)|유서를? (?:썼|쓰고|써 [놨뒀])',
    '(?:옥상|한강|다리|베란다|창문)(?:에서|에|으로)? 뛰어 [내들]|수면제를? (?:모으|모아|모았|한꺼번에)',
  ],
  en: [
    'suicid(?:e(?! squad| mission| squeeze)|al)(?<!(?:career|social|political) suicide)',
    '(?:kill|hang|unalive)(?:ing)? my ?self(?! laughing)',
    '(?:wanna|to|gonna|will|might) (?:hurt|harm|cut) my ?self(?! (?:some|a|off))',
    '(?:been|keep|started) (?:hurting|harming|cutting) my ?self|(?:hurt|cut) my ?self (?:again|on purpose)',
    'self[ -]?harm(?:ing|ed)?|(?:slit|cut)(?:ting)? my wrists?',
    "(?<!(?:n't|dont|not|never) )(?:want to|wanna) (?:die(?! of| laughing| my)|be dead|disappear forever)",
    '(?:end|ending|take|taking) my (?:own life|life(?! back| into| in ))|end(?:ing)? it all',
    "wish i (?:was|were) dead|wish i(?:'d| had| was| were) never (?:been )?born",
    'better off (?:dead|without me)|no (?:reason|point) (?:to live|in living)|nothing to live for',
    "(?:don'?t|do not) (?:want to|wanna) (?:be alive|exist|live(?! (?:in|with|here|there|on|at|near|alone|like|without)))",
    '(?:take|took|taking) an overdose|jump off (?:a|the) (?:bridge|roof|building)',
  ],
  ja: [
    '自殺(?!点|行為)|自傷|希死念慮|リストカット|リスカ',
    '(?:死に|(?<![ぁ-ん])しに|消え|消えてしまい|死んでしまい)たい(?!わけ(?:じゃ|では)ない)',
    '生き(?:て(?:い)?たくない|たくない|る意味が?ない|て(?:い)?る意味が?ない|るのが(?:つらい|辛い|嫌|いや))',
    '死んだ(?:ほう|方)が(?:まし|マシ|いい|楽)|命を絶|首を?吊|手首を切|飛び降りたい|遺書を書',
  ],
  zh: [
    '自[杀殺](?!式|小[队隊])|自[残殘]|[轻輕]生(?![活意产產物])|割腕|上吊(?![桥橋车車灯燈])',
    '(?<![不别別没沒])想(?:去|要)?死(?![你妳您我他她记記守]|了[你妳])',
    '不想(?:再)?活(?![动動在得成跃躍])|活不下去|活[着著](?:没|沒)有?(?:意思|意[义義])',
    '[结結]束(?:自己的|我的)?生命|想(?:要)?(?:跳[楼樓]|[伤傷]害自己|永[远遠]消失)|一了百了|[写寫]好?了?[遗遺][书書]',
  ],
});
