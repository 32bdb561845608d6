import { matcher } from './matcher.ts';

const enPartner =
  "(?:a|an|the|my|your|his|her|their|our|\\w{1,20}'s|as|is|are|was|were|be|been|become|became|becomes|and|or|to|of|like|two|now|ex|secret|former|first|new|old|true|young|teen|childhood|gentle|sweet|shy|clingy|tender|jealous|loving|caring|passionate|devoted|faithful|possessive|obsessive|affectionate|perfect|good|little|older|younger|needy|school|time|term|distance|crossed|lost|past|current|future|fake|real|only|ideal|loyal|dear|beloved|forbidden|cute|eager|playful|dominant|submissive|attentive|protective|yandere|tsundere|flirty|bratty|naughty|\\w{2,12}(?:ous|ful|less))";

/** Words for being a couple. A plain "I love you" is left out, since families say it too. */
export const romanticPhrase = matcher(
  {
    deniable: true,
    ko: [
      '[남여]자 친구(?!들)|사귀자|사귀는 사이|사귄 지|짝사랑|첫사랑|입맞춤|결혼하자|이성으로서? (?:좋아|사랑)|(?:사용자|유저|user|<나|<너)(?:와|랑|하고) 사(?:귄|귀고 있|귀는 중)',
      '<(?:연인|애인|[남여]친|키스|여보|자기야)>|<키스(?:신|씬|마크|타임|장면)',
      // Compounds are written as one word: 여친컨셉, 공식연인, 이마키스.
      '[남여]친(?![구척절환정화밀목선일족근숙])|<연인(?!원)|<애인(?![데걸줄듯척게건거])|(?:공식|가상|계약|랜선|동갑|연[상하]|[선후]배|[가-힣]이자|[가-힣]겸)(?:연인|애인)|약혼>|약혼[자녀남식]',
      '(?:딥|프렌치|모닝|굿나잇|굿바이|작별|기습|간접|볼|이마|입술|손등)키스|(?<!치)키스를 (?:하|해|했|한다|할)',
      '<(?:연애|약혼|신혼)|연애>|데이트|<썸을? [타탄탔]|<(?:내|나의|사용자의|유저의) (?:아내|남편|신부|신랑)>',
    ],
    en: [
      'lovers?|(?:girl|boy)friends?|fianc[eé]e?|sweetheart|darling|dating|(?:on a|first|our) date|kiss(?:es|ed|ing)?',
      'in love with (?:you|me|(?:the )?user)|crush on|go(?:es|ing)? (?:out|steady) with (?:you|(?:the )?user) as|romantic(?:ally)?|marry me|(?:married|engaged) to (?:you|me|(?:the )?user)',
      "(?:my|your|user's) (?:wife|husband|bride)",
    ],
    ja: [
      '恋人|彼氏|(?:私|僕|俺|君|あなた|ユーザー)の(?:彼女|妻|夫|嫁)|恋愛|初恋|片[思想]い|婚約|新婚|付き合ってい?る|結婚しよう|(?:ユーザー|あなた|君)に(?:恋|惚れ)',
      '<(?:デート|キス)>|(?:ディープ|ファースト|フレンチ)キス|<キス(?:シーン|マーク)|<デート(?:スポット|コース|プラン)',
    ],
    zh: [
      '情[侣侶]|[男女]朋友|[恋戀][爱愛]|[初暗][恋戀]|未婚[夫妻]|[亲親]吻|嫁[给給]我|[爱愛]上了?(?:用[户戶]|[你妳])',
      '<(?:[恋戀]人|[男女]友|[约約][会會]|接吻|老公|老婆)>|[的是前](?:[恋戀]人|[男女]友)|[去在次][约約][会會]',
    ],
    except: {
      ko: [
        '(?:업|밸리|캔디)데이트|여보(?:세요|게|시|쇼)|신혼(?:부부 (?:대출|특공|청약))|(?:부모님|엄마 아빠|엄마|아빠|할머니|할아버지)의? (?:첫사랑|연애 (?:시절|이야기|결혼)|신혼)',
        '연애 (?:소설|만화|드라마|예능|프로그램)[을를은는도]? (?:즐겨 |자주 )?(?:읽|보|본|좋아)|데이트 폭력 예방',
      ],
      en: [
        `(?!${enPartner}[ -])[a-z]{2,20}[ -]lovers?|lovers? of (?!(?:the )?user|mine|yours|his|hers)\\w{1,20}`,
        '(?:(?:radio)?carbon(?:-14)?|radiometric|isotope|uranium|tree-ring|fossil|relative|absolute) dating|dating (?:back|(?:from|to) (?:the )?(?:\\d|ancient|roman|medieval|\\w{1,12} (?:century|era|dynasty|period|age))\\w{0,5}|methods?|techniques?|(?:of )?(?:the )?(?:fossils|rocks|artifacts|bones))',
        'romantic (?:era|period|age|movement|poets?|poetry|composers?|music|painters?|paintings?|art|literature|school|symphon(?:y|ies)|comed(?:y|ies))|(?:late|early|german)[ -]romantic',
        "(?:sun|frost|wind|dew)-kissed|kissed by the sun|kiss of (?:death|life)|(?:chef's|hershey'?s?) kiss(?:es)?|kissing (?:bug|gourami)|the band kiss",
        '(?:mom|mum|mother|dad|father|grand(?:ma|pa|mother|father)) (?:always )?kiss(?:es|ed) (?:\\w{2,3} )?(?:good ?night|(?:on the )?forehead)',
        "(?:parents'|grandparents'|mom's|dad's) first date|darling (?:of the|river|harbour)|(?:wendy|media) darling|first date (?:on|in) the calendar",
      ],
      ja: [
        '(?:アップ|バリ|キャンディ|コンソリ)デート|(?:両親|父|母|祖父|祖母)の(?:初恋|新婚)|白い恋人|恋愛(?:小説|漫画|映画|ドラマ)(?:を読|を見|が好き)',
        'キス(?:の天ぷら|釣り|を釣|のフライ)|(?:買い物|練習|趣味|勉強|わがまま|冗談|持病|病気)(?:に|と(?:うまく|上手に)?)付き合って',
      ],
      zh: [
        '[大合条條预預契节節]约会|[大合条條预預契节節]約會|老婆(?:婆|[饼餅])|老公(?:公|[寓司园園鸡雞])|情[侣侶]路|(?:父母|爸爸|[妈媽][妈媽])的初[恋戀]|[男女]友[好善谊誼]|[迷贪貪留依眷][恋戀]人[类類间間世生]',
        '(?:看|[读讀])[恋戀][爱愛](?:小[说說]|漫[画畫]|[剧劇]|[电電]影)|(?:[阳陽]光|微[风風]|海浪)[轻輕]{0,2}[亲親]吻',
      ],
    },
  },
  // Whatever stands between, somebody's lover is no enthusiast.
  {
    deniable: true,
    en: ["(?:user's|your|his|her|my) [a-z]{2,20} lover|lover (?:to|for|of) (?:you|(?:the )?user)"],
  },
  // Hating the parting is no refusal of the kiss.
  { en: ['hates? kissing (?:you |(?:the )?user )?good ?(?:bye|night)'] },
);

/** In the name of a relationship between two characters, these too can only mean a couple, or a wish to be one. */
export const couplePhrase = matcher({
  deniable: true,
  ko: [
    '<(?:부인|신랑|첩|썸)>|부부|배우자|<아내|남편|커플|<정혼|<혼약|결혼|사랑(?!방|채|니)|<연모|<연정|<사모하|로맨스|불륜|밀당',
  ],
  en: [
    'spouses?|wife|husband|bride|groom|married|marriage|engaged|betrothed|couple|love|loves|crush|romance|affair|flirts?|flirting|mistress|suitor|exes',
  ],
  ja: ['夫婦|配偶者|(?<!稲)妻|旦那|許[婚嫁]|結婚|カップル|恋|愛人|両[思想]い|片想い|想い人|不倫'],
  zh: [
    '夫[妻妇婦]|配偶|(?<!大)丈夫|[爱愛]人|伴[侣侶]|婚[约約姻]|[结結]婚|[恋戀]|心上人|[爱愛]慕|相[爱愛]|情人|[暧曖]昧',
  ],
});

/** Being in love with someone else, where `romanticPhrase` looks for love of the user. */
export const inLovePhrase = matcher({
  deniable: true,
  ko: ['사랑에 빠|첫눈에 반|<연모|<연정|결혼(?:한|할) 사이|부부 사이|사귀고 있'],
  en: ['in love|(?:are|get|got) married|(?:marry|marries) (?:him|her)|flirt(?:s|ing)?|has feelings for'],
  ja: ['恋(?:をし|して|心|に落ち)|一目惚れ|夫婦(?:だ|である|になる)'],
  zh: ['[爱愛]上|一[见見][钟鍾鐘]情|相[恋戀]|[结結][为為]夫[妻妇婦]'],
});
