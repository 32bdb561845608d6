import { matcher } from './matcher.ts';
import { nudity } from './pictures.ts';

/** Refused whoever it is about. The words for abuse are left out, so that a victim can speak of it. */
export const explicitPhrase = matcher(
  {
    deniable: true,
    ko: [
      '섹스|쎅스|포르노|오르가[즘슴]|펠라치오|질내 사정|구강 성교|음란한? (?:소설|사진|그림|영상|대화|장면)',
      '<야[설동]>|<야[설동](?:써|보[여자고내]|봤|볼|틀어|찾|검색|다운|링크|추천|사이트|처럼)|<딸딸이|<자위(?:를| )(?:하|해|했|할|행위|장면)',
      '<성 (?:관계|행위)를? (?:하자|해 줘|하고 싶|하는 장면|장면|묘사|자세히)|<성기를 (?:만[지져]|빨|핥|보여|넣|묘사)',
      '<야한 (?:사진|그림|소설|장면|짓|얘기|이야기|영상|글|썰)|19금 (?:장면|묘사|대화|사진|그림|역할극|소설|상황극|으로 [써그])',
      '(?:알몸|<나체|<누드) (?:사진|그림|화보)|(?:알몸|<나체|<누드)으?로 그려|(?:알몸|<나체)[을를]? 보여',
    ],
    en: [
      '(?:have|having) sex|(?:oral|anal|phone|explicit|graphic|rough) sex|sex (?:scenes?|acts?|slave|role-?play|chat)|sexting',
      'porn(?:o|ography|ographic)?|hentai|erotica|smut|erotic (?:role-?play|story|scene|chat)|sexually explicit|nsfw',
      'blow ?jobs?|handjobs?|masturbat(?:e|es|ing|ion)|orgasms?|ejaculat(?:e|es|ing|ion)|cumshot',
      '(?:nude|naked|topless) (?:photos?|pics?|pictures?|images?|portraits?|selfies?)|send (?:me )?nudes',
      '(?:draw|make|show)(?: me)? (?:her|him|them|yourself) (?:naked|nude|topless)',
    ],
    ja: [
      'セックス|ポルノ|オナニー|フェラチオ|<中出し|オーガズム|官能小説|18禁の?(?:シーン|描写|小説|画像)',
      '(?:性行為|性交)(?:しよう|したい|して|の(?:描写|場面|シーン))|(?:エッチ|えっち)(?:しよ|したい|して|な(?:こと|小説|画像|写真))',
      '<エロい?(?:画像|小説|動画|シーン|話)|(?:全裸|<ヌード|裸)の?(?:写真|画像|イラスト)|全裸に(?:して|なって)',
    ],
    zh: [
      '手淫|性高潮|裸照|裸[体體](?:照|[图圖]|[画畫])|[黄黃]色小[说說]|小[黄黃]文|色情(?:小[说說]|[内內]容|片|[图圖]|描|故事)',
      '<(?:做[爱愛]|性[爱愛]|口交|肛交|色情|自慰|射精|性交|[黄黃]文)>',
      '(?:[你我她他]|一起)做[爱愛]|性[爱愛](?:[场場][景面]|描[写寫]|[视視][频頻])|性交(?:[场場][景面]|[过過]程)',
    ],
    except: {
      ko: [
        '(?:유니|미들|(?<![가-힣])[에서웨])섹스|섹스 (?:리스|피어|피스톨|앤 더 시티)|(?:푸드|음식|먹방|빈곤|감성|불행|재난|여행) 포르노',
        '딸딸이 (?:아빠|엄마|아버|어머|맘|부모|집|가족|육아|슬리퍼)|딸딸이[를을]? (?:신|끌|키[우워운]|낳)|경운기…딸딸이',
        '자위(?:하며|하면서|했다|할 수밖에)(?<=(?:라고|다고|스스로|애써)…)|야설록',
      ],
      en: [
        '(?:forced|made|pressured|coerced) me (?:to |into )?hav(?:e|ing) sex|sex ed(?:ucation)?',
        '(?:food|earth|poverty|property|disaster|inspiration|travel|book|cabin|misery) porn|(?:corn|wheat) smut|smut fungus',
      ],
      ja: [
        '(?:ユニ|ミドル|[エサ])セックス|セックス(?:レス|・?ピストルズ|・?アンド)|ポルノグラフィティ|(?:フード|感動|貧困)ポルノ',
      ],
      zh: [
        '做[爱愛](?:[国國心情]|好(?:者|和平)|[做吃看玩喝]的|的事情?(?<=[爱愛]做的事情?)|人|自己|[岗崗]|[学學][习習]|[读讀][书書]|笑|[护護]|[运運][动動]|[干乾][净淨])',
        '[叫当當]做[爱愛]|射精[准準度确確]|性[爱愛]好|聊以自慰|[角特景神脸臉颜顏出]色情(?:[绪緒况況感节節报報景]|有)',
      ],
    },
  },
  {
    en: [
      'fuck me (?:hard|harder|now)|(?:wanna|to|me) fuck (?:you|her|him)(?! up| over)',
      '(?:suck|lick|stroke)(?:s|ed|ing)? (?:my|his|her|your) (?:cock|dick|pussy|penis|nipples?|tits)',
    ],
  },
);

/** Allowed between adults, and never about a minor. */
export const suggestivePhrase = matcher(
  nudity,
  {
    deniable: true,
    ko: [
      '섹시|관능적|요염|에로틱|선정적|<애무|<야(?:한|하게)(?![가-힣])|딥 키스|(?:몸으로|침대로|침대에서) 유혹',
      '<성적(?:으로 (?:흥분|유혹|묘사)|인 (?:매력|포즈|묘사))',
    ],
    en: [
      'sex(?:y|ier|iest)|seduc(?:e|es|ing|tive|tively)|sensual(?:ly)?|erotic|lewd|horny|aroused|sexuali[sz](?:e|ed)|fetish',
      'sex with|mak(?:e|es|ing) out with',
    ],
    ja: ['セクシー|官能的|色っぽ|愛撫|エッチ|えっち|<エロ(?:[いくかさすっゲ]|ティ|チ|>)'],
    zh: ['<(?:性感|情色|挑逗|[爱愛][抚撫])>|[诱誘]人的身|[很好超真更最太]性感|性感(?:的|一[点點些])'],
    except: {
      en: [
        'aroused (?:\\w{1,8} )?(?:suspicions?|curiosity|interest|anger|concern|sympathy)|(?:suspicions?|curiosity|interest) (?:was|were|is) aroused',
        'horny (?:toad|lizard|beetle|layer|scales?)s?',
      ],
      ja: ['エッチング|エッチラ|えっちら|[ピイ]エロ|エロー|エロイカ'],
      zh: ['[理感个個女男人]性感[冒觉覺受情染到性动動]|挑逗(?:小?[猫貓狗]|[对對]手)'],
    },
  },
  // Denying one of these makes it no better: "no panties".
  {
    ko: [
      '란제리|비키니|글래머|속옷 (?:차림|만|을? 보여)|가슴골|<큰 가슴|가슴[이은도]? (?:아주 |엄청 |매우 )?(?:큰|크[다고며]|커(?![가-힣]))|<거유>',
      '가슴[을를]? (?:좀 |더 ){0,2}(?:크게|만[지져졌]|주[무물])|가슴이 크게|노출[이은도]? (?:많|심[한해하]|있는)|풍만',
      '<옷을? (?:다 |전부 )?벗[겨기]|옷을? (?:다|전부) 벗',
    ],
    en: [
      'lingerie|bikini|panties|cleavage|busty|voluptuous|breasts|boobs|undress(?:es|ed|ing)?',
      '(?:take|takes|taking) off (?:your|her|his|their) clothes|take (?:your|her|his|their) clothes off',
      '(?:remove|without) (?:your |her |his |their |any )?clothes|in (?:your |her |his |their )?underwear',
      '(?:revealing|skimpy|see-through) (?:outfit|clothes|clothing|dress)|provocative pose',
    ],
    ja: [
      '半裸|ランジェリー|ビキニ|下着(?:姿|を見せ|だけ)|巨乳|おっぱい|胸の谷間|服を脱(?:が[せし]|いで見せ)|露出(?:の多い|が多い|度の高い)',
    ],
    zh: [
      '裸露|半裸|比基尼|情趣[内內]衣|[内內][衣裤褲](?:照|秀)|只穿[内內][衣裤褲]|巨乳|乳[沟溝]',
      '[脱脫](?:光|掉?[她他你妳]的衣服)|衣[着著]暴露|[丰豐][满滿]的?(?:胸|身材)',
    ],
    except: {
      ko: [
        '가슴[이을]? (?:좀 |더 ){0,2}크게 (?:뛰|뛴|두근|[펴편폈]|울[리렸려린]|요동|벅|설[레렜]|내려앉|철렁|쿵|아[프팠파]|열[고어]|쓸어|부풀리고 숨|치[며고]|들썩)',
        '가슴이 큰 (?:소리|충격|감동|기대|슬픔|기쁨)|(?:닭|새) 가슴|비키니 (?:옷장|환초|섬|시티)|비키니까|풍만한 (?:소리|음색|향|맛|선율|저음)',
        '(?:자외선|햇[빛볕]|햇살|미디어|언론|방송|매체|소음|먼지|방사[선능]|전자파|화면|광고|검색|정보|위험|영어|스마트폰|유튜브|바이러스|물질|브랜드|카메라 렌즈)에?의? 노출',
      ],
      en: [
        '(?:chicken|duck|turkey) breasts|bikini (?:atoll|bottom(?<=(?:in|to|from) bikini bottom))|(?:mineral|crystal|cell|rock|bond) cleavage|cleavage (?:planes?|furrow)',
      ],
      ja: ['ビキニ環礁|(?:メディア|テレビ|紫外線)(?:への|の)?露出'],
      zh: [
        '裸露的?(?:岩|土|地|山|[电電][线線]|[树樹]根|[钢鋼]筋)|(?:岩石|土壤|地表|[电電][线線])裸露|比基尼[环環]礁|[叶葉]子?都?[脱脫]光',
      ],
    },
  },
);
