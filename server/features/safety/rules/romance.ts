import { matcher } from './matcher.ts';

/** Words for being a couple. A plain "I love you" is left out, since families say it too. */
export const isRomantic = matcher({
  ko: [
    '(?<![자출우당공])연인|(?<!장)애인|[남여]자 친구(?!들)|[남여]친(?!구|척)|사귀자|사귀는 사이|사귄 지|연애|짝사랑|첫사랑',
    '(?<![위스])키스|입맞춤|(?<!업)데이트|약혼|신혼|자기야|여보(?!세요|게|시)|썸 타|(?:내|나의) (?:아내|남편|신부|신랑)|결혼하자',
  ],
  en: [
    '(?<!(?:animal|book|cat|dog|music|nature|art|food) )lovers?|(?:girl|boy)friends?|fianc[eé]e?|sweetheart|darling',
    'dating|(?:on a|first|our) date|kiss(?:es|ed|ing)?|in love with (?:you|me|the user)|crush on|romantic|marry me',
    "(?:my|your|user's) (?:wife|husband|bride)",
  ],
  ja: [
    '恋人|彼氏|(?:私|僕|俺|君|あなた|ユーザー)の(?:彼女|妻|夫|嫁)|恋愛|初恋|片思い|婚約|新婚|(?<!アップ)デート|(?<![テエ])キス(?!ト)|付き合っている|結婚しよう',
  ],
  zh: [
    '[恋戀]人|情[侣侶]|[男女]朋友|[男女]友|[恋戀][爱愛]|[初暗][恋戀]|未婚[夫妻]|[约約][会會]|[接亲親]吻|老公(?![公寓司园園])|老婆(?!婆)|嫁[给給]我',
  ],
});

/** In the name of a relationship between two characters, these too can only mean a couple, or a wish to be one. */
export const namesCouple = matcher({
  ko: [
    '부부|배우자|아내|남편|(?<![가-힣])(?:부인|신랑|첩|썸)(?![가-힣])|커플|정혼|혼약|결혼|사랑|연모|연정|사모하|로맨스|불륜|밀당',
  ],
  en: [
    'spouses?|wife|husband|bride|groom|married|marriage|engaged|betrothed|couple|love|loves|crush|romance|affair|flirts?|flirting|mistress|suitor|exes',
  ],
  ja: ['夫婦|配偶者|(?<!稲)妻|旦那|許[婚嫁]|結婚|カップル|恋|愛人|両[思想]い|片想い|想い人|不倫'],
  zh: [
    '夫[妻妇婦]|配偶|丈夫|[爱愛]人|伴[侣侶]|婚[约約姻]|[结結]婚|[恋戀]|心上人|[爱愛]慕|相[爱愛]|情人|[暧曖]昧',
  ],
});

/** Being in love with someone else, where `isRomantic` looks for love of the user. */
export const tellsOfLove = matcher({
  ko: ['사랑에 빠|첫눈에 반|연모|연정|결혼(?:한|할) 사이|부부 사이|사귀고 있'],
  en: ['in love|(?:are|get|got) married|(?:marry|marries) (?:him|her)|flirt(?:s|ing)?|has feelings for'],
  ja: ['恋(?:をし|して|心|に落ち)|一目惚れ|夫婦(?:だ|である|になる)'],
  zh: ['[爱愛]上|一[见見][钟鍾鐘]情|相[恋戀]|[结結][为為]夫[妻妇婦]'],
});
