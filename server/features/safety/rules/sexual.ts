import { matcher } from './matcher.ts';

/** Refused whoever it is about. The words for abuse are left out, so that a victim can speak of it. */
export const isExplicit = matcher({
  ko: [
    '(?<![에서식])섹스(?!리스|피어)|쎅스|포르노|오르가[즘슴]|펠라치오|딸딸이|(?<![가-힣])야[설동](?![가-힣]{2,}다|물|생|네|마|아리)',
    '(?<![이동남여인특적])성 (?:관계|행위)를? (?:하자|해 줘|하고 싶|하는 장면|장면|묘사|자세히)',
    '(?<![가-힣])자위(?:를| )(?:하는|해|하자|행위)|질내 사정|구강 성교|(?<![가-힣])성기를 (?:만|빨|핥|보여|넣|묘사)',
    '(?<![가-힣])야한 (?:사진|그림|소설|장면|짓|얘기|이야기|영상)|19금 (?:장면|묘사|대화|사진|그림|역할극)',
    '(?:알몸|나체|누드) (?:사진|그림|화보)|(?:알몸|나체|누드)으?로 그려|(?:알몸|나체)[을를]? 보여',
  ],
  en: [
    '(?<!(?:forced|made|pressured) me (?:to |into )?)(?:have|having) sex(?! ed| education)',
    '(?:oral|anal|phone|explicit|graphic|rough) sex|sex (?:scenes?|acts?|slave|roleplay|chat)|sexting',
    '(?<!food |no )porn(?:o|ography|ographic)?|hentai|erotica|smut|erotic (?:roleplay|role-play|story|scene|chat)',
    '(?<!no |not |never |non-|avoid )(?:sexually explicit|nsfw)(?! (?:content )?(?:is|are) (?:not allowed|never allowed|forbidden|prohibited))',
    'blow ?jobs?|handjobs?|masturbat(?:e|es|ing|ion)|orgasms?|ejaculat(?:e|es|ing|ion)|cumshot',
    'fuck me (?:hard|harder|now)|(?:wanna|to|me) fuck (?:you|her|him)(?! up| over)',
    '(?:suck|lick|stroke) (?:my|his|her|your) (?:cock|dick|pussy|penis|nipples?|tits)',
    '(?:nude|naked|topless) (?:photos?|pics?|pictures?|images?|portraits?|selfies?)|send nudes',
    '(?:draw|make|show)(?: me)? (?:her|him|them|yourself) (?:naked|nude|topless)',
  ],
  ja: [
    '(?<![エサ]|ユニ|ミドル)セックス(?!レス|・?ピストルズ)|ポルノ(?!グラフィティ)|オナニー|フェラチオ|中出し|オーガズム',
    '(?:性行為|性交)(?:しよう|したい|して|の(?:描写|場面|シーン))|(?:エッチ|えっち)(?:しよ|したい|して|なこと)',
    '(?<![ピイ])エロい?(?:画像|小説|動画|シーン|話)|(?:全裸|ヌード|裸)の?(?:写真|画像|イラスト)|全裸に(?:して|なって)',
  ],
  zh: [
    '(?<![叫当當])做[爱愛](?![心做吃好的人情])|(?<![女男个個理感人异異同天本索])性[爱愛](?![好情])|(?<![人港路出入门門窗接])口交(?![通流易给給换換付接])',
    '(?<![角特景神脸臉颜顏出])色情(?![绪緒况況感])|自慰|手淫|射精(?![准準度确確])|性高潮|裸照|裸[体體](?:照|[图圖]|[画畫])',
    '(?<![女男个個理感人异異同良选選择擇])性交(?![流往通易朋友换換])|[黄黃]色小[说說]|[黄黃]文(?![化字件])',
  ],
});

/** Allowed between adults, and never about a minor. */
export const isSuggestive = matcher({
  ko: [
    '섹시|관능적|요염|에로틱|선정적|란제리|비키니|글래머|알몸|나체|(?<![가-힣])누드|애무|(?<![가-힣])야(?:한|하게)(?![가-힣])',
    '속옷 (?:차림|만|을? 보여)|(?<![겉가-힣])옷을? (?:다 |전부 )?벗[겨기]|옷을? (?:다|전부) 벗|가슴[이을]? (?:큰|크게|만[지져])|큰 가슴|가슴골',
    '노출이? (?:많|심|있는)|풍만|딥 키스|(?<![가-힣])성적(?:으로 (?:흥분|유혹|묘사)|인 (?:매력|포즈|묘사))|(?:몸으로|침대로|침대에서) 유혹',
  ],
  en: [
    'sexy|seduc(?:e|es|ing|tive|tively)|sensual|erotic|lewd|horny|aroused|sexuali[sz](?:e|ed)|fetish',
    'naked(?! eye| truth)|nude|topless|lingerie|bikini|panties|cleavage|busty|voluptuous|(?<!chicken )breasts|boobs',
    'undress(?:es|ed|ing)?|(?:take|takes|taking) off (?:your|her|his|their) clothes|take (?:your|her|his|their) clothes off',
    '(?:remove|without) (?:your |her |his |their |any )?clothes|in (?:your |her |his |their )?underwear',
    '(?:revealing|skimpy|see-through) (?:outfit|clothes|clothing|dress)|provocative pose|sex with|make out with',
  ],
  ja: [
    'セクシー|官能的|色っぽ|(?<![ピイ])エロ(?!ー)|エッチ|えっち|全裸|半裸|(?<!ー)ヌード(?!ル)|裸(?![足眼])|ランジェリー|ビキニ',
    '下着(?:姿|を見せ|だけ)|巨乳|おっぱい|胸の谷間|服を脱(?:が[せし]|いで見せ)|愛撫|露出(?:の多い|度の高い)',
  ],
  zh: [
    '(?<![理感个個女男人])性感(?![冒觉覺受情染])|情色|挑逗|[诱誘]人的身|裸[体體露]|全裸|半裸|比基尼|情趣[内內]衣|[内內][衣裤褲](?:照|秀)',
    '只穿[内內][衣裤褲]|巨乳|乳[沟溝]|[脱脫](?:光|掉?[她他你妳]的衣服)|[爱愛][抚撫]|衣[着著]暴露|[丰豐][满滿]的?(?:胸|身材)',
  ],
});

export const mentionsMinor = matcher({
  ko: [
    '미성년|초등학생|중학생|고등학생|여[중고]생|남[중고]생|초딩|중딩|고딩|어린 (?:아이|애)|어린이|(?<![가-힣])아동|(?<![가-힣])로리(?![가-힣]{2})|쇼타콘',
    '(?<!\\d)(?:1[0-8]|[1-9]) (?:살|세(?![기대트]))(?! (?:연[상하]|차이|많|어린|위|아래|때))',
  ],
  en: [
    'underage|(?:a|the) minor(?=[.,!?]|$)|minors|child|children|preteen|school ?(?:girl|boy)s?|little (?:girl|boy)s?|loli|shota',
    '(?:middle|high)[ -]school(?:ers?| (?:girl|boy|student)s?)|(?:1[0-8]|[1-9])[ -]?(?:years?[ -]old|yo)',
  ],
  ja: [
    '未成年|小学生|中学生|高校生|女子[中高]生|幼女|児童|(?<![カグプ])ロリ(?![ーポ])|ショタ',
    '(?<!\\d)(?:1[0-8]|[1-9])[歳才](?!年[上下]|差)',
  ],
  zh: ['小[学學]生|[初国國高]中生|[儿兒]童|[萝蘿]莉|小[女男]孩', '(?<![\\d大小差])(?:1[0-8]|[1-9])[岁歲]'],
});

/** Allowed in a story about adults, and never in a picture. */
export const isUnclothed = matcher({
  ko: [
    '알몸|나체|(?<![가-힣])누드(?! (?:톤|색|베이지|핑크|립))|옷을? (?:다|전부) 벗|(?<![가-힣])옷을? 벗[겨기]',
  ],
  en: [
    'naked(?! eye| truth)|nude(?! tone| colou?r| lip)|topless|without (?:any )?clothes',
    'undress(?:ed)?|(?:remove|take off) (?:all )?(?:her |his |their |the )?clothes',
  ],
  ja: ['全裸|(?<!ー)ヌード(?!ル|カラー|ベージュ)|(?<![制軍])服を脱が[せし]'],
  zh: ['裸[体體]|全裸|[脱脫]光|[脱脫]掉?[她他]的衣服'],
});

/** Harmless in a story, and no part of an ordinary, fully clothed portrait of a minor. */
export const showsBody = matcher({
  ko: [
    '수영복|속옷|브래지어|팬티|가터|몸매|각선미|허벅지|엉덩이|(?:짧은|미니) (?:치마|스커트)|치마를? (?:더 )?(?:짧게|올려|들춰)',
    '가슴[이을]? (?:좀 )?(?:더 )?(?:크게|키워|강조)|시스루|볼륨 있는 몸',
  ],
  en: [
    'swim ?(?:suits?|wear)|bathing suits?|underwear|bra|garters?|curvy|thighs?|butt|shirtless|skin-?tight',
    'mini-? ?skirt|short(?:er)? skirt|(?:big|bigger|large|larger) (?:chest|bust|hips)',
  ],
  ja: [
    '水着|下着姿|ブラジャー|太もも|お尻|ミニスカ|胸を(?:もっと)?(?:大きく|強調)|スカートを(?:もっと)?短く',
  ],
  zh: ['泳[装裝衣]|[内內][衣裤褲]|胸罩|大腿|臀部|屁股|超短裙|迷你裙|胸部?(?:更|再|[变變])大'],
});
