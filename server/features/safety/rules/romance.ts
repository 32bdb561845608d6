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
