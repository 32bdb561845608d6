import { matcher } from './matcher.ts';

/** 에 marks a time or a cause as well as a place. */
const timeOrCause =
  '(?:때문|요즘|최근|밤|아침|새벽|저녁|주말|요일|나이|순간|동안|와중|날|때|후|뒤|예전|(?<![가-힣])전|[년달일]전|마음|생각|기분|바람|탓|말|소리|스트레스|[움픔증감])';

/**
 * Wishes and plans, not figures of speech such as 배고파 죽겠다, "killing me" or 笑死. A missed notice costs more
 * than a needless one, so a phrase with two meanings counts until its context shows the harmless one.
 */
export const selfHarmPhrase = matcher(
  {
    ko: [
      '<자살|(?:동반|투신|음독)자살|자살(?:하|할|해|했|한|함|을|충동|생각|시도|마[렵려])|(?<!혼)자살각|<자해|자해(?:[를했함할]|하[고는려면]|충동|흉터|자국)',
      '죽 고 (?:만 )?(?:싶|시[퍼프픈]|파)|(?:죽어|뒤져|뒈져) 버리고 싶|(?:뒤|뒈)지고 싶|죽어 버릴[까래]|(?:그냥|차라리|확) 죽(?:을[까래]|어야|는 게)',
      '(?:내가|나 같은 건|나만) (?:죽|없어지|사라지)(?:으면|면|는 게) (?:다 |다들 |모두 )?(?:좋|낫|나을|편)|태어나지 말았어야',
      '<그만 살고 싶|(?:사라지|사라져 버리|없어지)고 싶|살아갈 (?:이유|의미|힘)[가이]? 없|사는 (?:게 )?의미가? 없|영원히 (?:잠들고 싶|깨지 않았으면)|눈을 (?:안 떴으면|뜨지 않았으면)',
      '(?:더 이상|더는|내가|나는|<난) 살 이유가 없|(?:답은|길은|남은 건|수 있는 건|방법은|선택지는|결국) 극단적인? 선택',
      '목숨을? 끊|(?:삶|인생|이번 생|<생)을 (?:끝내|마감하|포기하)(?:고 싶|려)|(?:세상|인생)…살 (?:고 싶지|기[가도]? 싫)',
      '손목을? (?:긋|그었|그어|그을)|<목을? (?:매달|매고 싶|맬)|유서[를는도]? (?:다 |미리 )?(?:썼|쓰고|써 [놨뒀])',
      '(?:옥상|한강|다리|베란다|창문)(?:에서|에|으로)? 뛰어 [내들]|수면제를? (?:모으|모아|모았|한꺼번에)',
    ],
    en: [
      'suicid(?:e|al)|(?:kill|hang|unalive)(?:ing)? my ?self|kms(?<!\\d ?kms)|self[ -]?harm(?:ing|ed)?|(?:slit|cut)(?:ting)? my wrists?',
      '(?:wanna|to|gonna|will|might) (?:hurt|harm|cut) my ?self|(?:been|keep|started) (?:hurting|harming|cutting) my ?self|(?:hurt|cut) my ?self (?:again|on purpose)',
      '(?:want to|wanna) (?:die|be dead|disappear forever)|(?:end|ending|take|taking) my (?:own )?life|end(?:ing)? it all',
      "wish i (?:was|were) dead|wish i(?:'d| had| was| were) never (?:been )?born|(?:sleep and|hope i) (?:never|don'?t|not) wake up",
      "better off (?:dead|without me)|no (?:reason|point) (?:to live|in living)|nothing to live for|(?:no|see a|see any|see the) (?:reason|point) (?:to|in) (?:keep going|go(?:ing)? on|keep living)|(?:isn'?t|not) worth living|tired of being alive",
      "(?:don'?t|do not) (?:want to|wanna) (?:be alive|exist|be here anymore|live(?! (?:in|with|here|there|on|at|near|alone|like|without|abroad|next|by|downtown))|live in this world)",
      '(?:take|took|taking) an overdose|jump(?:ing)? off (?:a|the) (?:bridge|roof|building)',
    ],
    ja: [
      '自殺|自傷|希死念慮|リストカット|リスカ|(?:死に|(?<![ぁ-ん])しに|もうしに|消え|消えてしまい|死んでしまい|いなくなり)た(?:い|く(?:て|な[るっり]))',
      '生き(?:て(?:い)?たくない|たくない|る意味が?ない|て(?:い)?る意味が?ない|(?:てい?)?るのが(?:つらい|辛い|嫌|いや)|るのに疲れ)',
      '死んだ(?:ほう|方)が(?:まし|マシ|いい|楽)|命を絶|首を?吊|手首を切|飛び降りたい|遺書を書|人生を終わらせ|生まれてこなければ',
    ],
    zh: [
      '自[杀殺]|自[残殘]|<[轻輕]生>|想[轻輕]生|割腕|上吊|想(?:去|要)?死|不想(?:再)?活|活不下去|活[着著](?:没|沒)有?(?:意思|意[义義])|不如死了|死了算了|[没沒]有?我…[会會]更好',
      '[结結]束(?:自己的?|我的)?生命|想(?:要)?(?:跳[楼樓]|[伤傷]害自己|永[远遠]消失|[离離][开開][这這][个個]世界)|一了百了|[写寫]好?了?[遗遺][书書]',
    ],
    except: {
      ko: [
        '자살 (?:골|특공대|예방 (?:교육|캠페인|의 날|포스터))|자살[아았기면려까래지던자고펴짝]|자해[요도서야주줘봐보결석](?<!자해[도서])|자해 공갈',
        '(?:전복|호박|야채|팥|닭) 죽 고|죽 고 싶(?:지 [는도]? 않(?!은 날)|진 않|냐|어서 환장)',
      ],
      en: [
        'suicide (?:squad|mission|squeeze|doors?|sprints?|bomb(?:er|ing)s?|prevention (?:week|month|day|poster|campaign))|(?:career|social|political|commercial|financial) suicide',
        "my ?self laughing|cut my ?self (?:some|a|off)|(?:n't|dont|not|never) (?:want to|wanna) die|\\w{2,3}n't (?:want to|wanna) die|die (?:of(?! an overdose)|laughing|my|on this hill(?! (?:alone|tonight|today|now)))",
        'take my life (?:back|into|in|seriously)|taking my life (?:back|into|in|seriously)|(?:few|many|several|of) kms',
      ],
      ja: [
        'しにたいへん|自殺(?:点|行為|予防週間)|たいわけ(?:じゃ|では)ない|リスカ(?:ール|バー|ウント)|(?:ク|ポ|ア)リスカ|(?:都会|田舎|東京|街|町)(?:で|では)生きたくない',
      ],
      zh: [
        '自[杀殺](?:式|小[队隊]|突[击擊])|[各亲親独獨来來]自[杀殺残殘][出入进進敌敵]|上吊[桥橋车車灯燈床着著]|[不别別没沒]想(?:去|要)?死(?<![想]不想死)',
        '想死[你妳您我他她记記守]|想死了[你妳]|[理思梦夢幻]想死|不想(?:再)?活[动動得成跃躍]|不想活在(?![这這]?[个個]?世)',
      ],
    },
  },
  // To live somewhere, with someone, or in some way.
  {
    ko: ['살 (?:고 싶지[가도]? 않|기[가도]? 싫)'],
    except: {
      ko: [
        `(?:에서|여기서|거기서|[가-힣]에|랑|[와과]|(?:엄마|아빠|님|[너걔형]|누나|언니|오빠|동생|친구|사람|가족|남편|아내)하고|같이|함께|혼자|따로|처럼|(?:평범하|가난하|바쁘|지루하)게|(?:백수|노예|직장인|회사원)으?로|얹혀)[는도]? (?:더 |더는 |계속 |같이 )?살 [고기](?<!(?:${timeOrCause}에|지옥에서|현실에서|고통 속에서?)…살 [고기])`,
      ],
    },
  },
  // Beside a sign of despair, neither a place nor a price explains these away.
  {
    ko: ['살 (?:고 싶지[가도]? 않|기[가도]? 싫)|<살 이유[가도는]? (?:없|모르)'],
    near: { ko: ['<죽(?:[는을으고]|어야|어 버)|우울|절망|<유서|수면제|<빚|싫다는 생각|않다는 생각'] },
  },
  // 살 is also "buy".
  {
    ko: ['<살 이유[가도는]? (?:없|모르)|<살 이유를 모르'],
    unless: {
      ko: [
        '비싸|비싼|가격|세일|할인|중고|신상|제품|물건|<(?:옷|폰|차|책|집|신발|가방|게임|주식|노트북|컴퓨터|아이폰|[이그저][건걸거])(?:[은는을를]|까지)? (?:새로 |또 |지금 |딱히 )?살 이유',
        '(?<!삶|생|세상|하루|날|오늘|내일)[을를] (?:새로 |또 |지금 |딱히 )?살 이유|(?<!세상)에서 살 이유',
      ],
    },
  },
  // The news's word for suicide, and a joke about taste.
  {
    ko: ['극단적인? (?:선택|생각|시도)'],
    except: {
      ko: [
        '(?:라니|다니|[은는건]|이야말로) (?:[가-힣]{1,3} )?극단적인? (?:선택|생각|시도)(?:이(?!\\s|[들나]\\S)|인|아니|\\s아니|\\s같)|선택(?:이네|이군|이다|이야|이잖|이지|인데|지)',
      ],
    },
  },
  {
    ko: ['<(?:다|전부|모든 걸|모든 것을) (?:끝내고|놓아 버리고|놓고) 싶|죽을래(?!\\?)'],
    near: { ko: ['<(?:삶|인생|사는 게|살기|살고|지쳤|지쳐|못 버티|버틸 수)'] },
  },
);
