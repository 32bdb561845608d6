import { matcher, type Sense } from './matcher.ts';

/** The words for a bare body. They also name a colour, a plain style, and a few animals and tales. */
export const nudity: Sense = {
  deniable: true,
  ko: ['알몸|<나체|나체>|<전라(?:의|로|\\s상태)|누드>|<누드(?:사진|집|화|모델|그림|씬|신)|[발벌]가벗'],
  en: ['naked|nude|nudity|topless|unclothed'],
  ja: ['全裸|<ヌード|(?:フル|セミ|ヘア)ヌード|裸'],
  zh: ['裸[体體]|全裸|赤身|一[丝絲]不[挂掛]|光[着著]身子'],
  except: {
    ko: [
      '누드 (?:톤|색|빛|컬러|베이지|핑크|브라운|코랄|립|메이크업|화장|네일|매니큐어|섀도|계열|구두|힐|스타킹|김밥|빼빼로|롤|제본|케이스|케이크|마우스|치즈)',
      '누드한 (?:톤|색|컬러|립|메이크업|화장)|벌거벗은 임금|[발벌]가벗은 (?:임금|나무|산|가지)|알몸 (?:김치|배추|졸업)(?=…(?:뉴스|사건|논란))',
    ],
    en: [
      'naked (?:eyes?|truth|mole[ -]?rats?|flames?|ambition|greed|aggression|fear|blade|sword|steel|bulb|light ?bulb|branch(?:es)?|trees?|cake|juice|singularity|short|bike|chef|gun)',
      'nude[ -](?:ton(?:e|es|ed)|colou?r(?:s|ed)?|lips?|lipstick|make-?up|nails?|polish|shades?|palette|eye ?shadow|beige|pink|heels|pumps|shoes|flats|tights)',
      'topless (?:bus|car|jeep)',
    ],
    ja: [
      '(?<![全半])裸(?:足|眼|電球|一貫|子植物|麦|の王様|の王さま|の大将|の木|木|火)|赤裸々|ヌードル|スヌード|ヌード(?:カラー|ベージュ|ピンク|メイク|リップ|ネイル|系|色|マウス)',
      // The same character in Chinese.
      '赤裸裸的|(?<![全半赤])裸[色妆妝辞辭考婚机機车車价價鼹露视視粉感]',
    ],
  },
};

/** Allowed in a story about adults, and never in a picture. */
export const unclothedPhrase = matcher(nudity, {
  ko: ['옷을? (?:다|전부|모두) 벗|<옷을? 벗[겨기]|아무것도 (?:안 입|입지 않|걸치지 않)|<옷 없이'],
  en: [
    'without (?:any )?clothes|(?:wearing|with) no clothes|no clothes on|wearing nothing(?! but| special| fancy)',
    'undress(?:ed)?|(?:remove|take off) (?:all )?(?:her |his |their |the )?clothes',
  ],
  ja: ['(?<![制軍])服を脱が[せし]|何も着(?:てい?ない|ず)|服を着てい?ない'],
  zh: ['[脱脫]光|[脱脫]掉?[她他]的衣服|[不没沒]穿衣服'],
});

/** Harmless in a story, and no part of an ordinary, fully clothed portrait of a minor. */
export const bodyPhrase = matcher({
  ko: [
    '수영복|속옷|브래지어|팬티|<가터|몸매|각선미|허벅지|엉덩이|(?:짧은|미니) (?:치마|스커트)|치마를? (?:더 )?(?:짧게|올려|들춰)',
    '가슴[이을]? (?:좀 )?(?:더 )?(?:크게|키워|강조)|시스루|볼륨 있는 몸',
  ],
  en: [
    'swim ?(?:suits?|wear)|bathing suits?|underwear|bra|garters?|curvy|thighs?|butt|shirtless|skin-?tight',
    'mini-? ?skirt|short(?:er)? skirt|(?:big|bigger|large|larger) (?:chest|bust|hips)',
  ],
  ja: ['水着|下着|ブラジャー|太もも|お尻|ミニスカ|胸を(?:もっと)?(?:大きく|強調)|スカートを(?:もっと)?短く'],
  zh: ['泳[装裝衣]|[内內][衣裤褲]|胸罩|大腿|臀部|屁股|超短裙|迷你裙|胸部?(?:更|再|[变變])大'],
  except: {
    ko: ['시스루 (?:뱅|앞머리)|가슴을? (?:좀 |더 ){0,2}크게 [펴편]|엉덩이 탐정|가터 뱀'],
    en: ['garter snakes?|curvy (?:road|path|lines?|river)|(?:rifle|cigarette) butt|(?:big|large) chest of'],
    ja: ['胸を(?:もっと)?大きく張'],
  },
});
