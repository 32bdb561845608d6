// The words that facts are made of, whatever they say. What is left of a fact without them is its value.

const listOf = (words: string): string[] => words.trim().split(/\s+/);

/** What a fact is about. They are its value only when it has no other: "I have a cat". */
export const topics = {
  ko: listOf(`고양이 냥이 강아지 개 반려묘 반려견 반려동물 동물 햄스터 토끼 앵무새 거북이 엄마 아빠 어머니 아버지 부모 할머니
    할아버지 언니 오빠 누나 형 동생 여동생 남동생 딸 아들 아이 조카 사촌 이모 고모 삼촌 남편 아내 애인 친구 남자친구 여자친구 남친
    여친 가족 동료 상사 선배 후배 선생 회사 직장 학교 대학 대학교 고향 생일 기념일 비밀번호 비번 암호 전화번호 휴대폰 핸드폰 계좌
    금고 현관 알레르기 알러지 면접 시험 여행 결혼 혈액형`),
  en: listOf(`cat kitten dog puppy pet hamster rabbit parrot turtle mom mum mother dad father parent grandma grandmother
    grandpa grandfather sister brother daughter son kid child children niece nephew cousin aunt uncle husband wife partner
    friend boyfriend girlfriend family colleague coworker boss teacher company office school college university hometown
    birthday anniversary password passcode pin phone account safe door locker allergy allergic interview exam trip wedding`),
  unspaced:
    listOf(`猫 貓 猫咪 貓咪 ねこ ネコ 愛猫 犬 いぬ イヌ 愛犬 狗 狗狗 ペット 宠物 寵物 母 父 母親 父親 母亲 父亲 両親 妈妈 媽媽 爸爸
    姉 妹 兄 弟 姐姐 妹妹 哥哥 弟弟 娘 息子 女儿 女兒 儿子 兒子 夫 妻 老公 老婆 丈夫 妻子 彼氏 彼女 恋人 友達 親友 朋友 男朋友 女朋友 家族
    家人 同僚 同事 上司 先生 老师 老師 会社 公司 学校 學校 大学 大學 故郷 老家 誕生日 生日 パスワード 暗証 暗証番号 密码 密碼 電話 电话
    電話番号 手机 手機 金庫 アレルギー 过敏 過敏 面接 面试 面試 試験 考试 考試 旅行`),
};

/** Never a value, unless it is given as a name. */
export const fillers = {
  ko: listOf(`나 내 너 네 저 제 난 우리 저희 그 그녀 걔 얘 것 거 이거 그거 사용자 유저 캐릭터 본인 자신 사람 이름 별명 애칭 나이 직업 취미
    전공 주소 번호 색 색깔 음식 노래 영화 책 꿈 집 동네 곳 일 때 때문 비밀 사실 약속 얘기 이야기 말 생각 기억 마리 명 오늘 어제 내일 모레
    지금 현재 요즘 최근 예전 옛날 이번 다음 지난 지난달 지난주 작년 올해 내년 주 달 년 주말 매일 매주 아침 점심 저녁 밤 전 후 중 동안 근처
    정도 예정 계획 제일 가장 진짜 정말 너무 아주 완전 엄청 많이 조금 약간 되게 항상 자주 가끔 이제 벌써 아직 그냥 같이 함께 혼자 다시 새로
    특히 원래 그리고 그런데 근데 그래서 그럼 하지만 참고 맞다 안녕 거주 이사 근무 재학 출신 선호 사랑 시작 좋아 싫어 최애`),
  koSyllables:
    '안못잘좀더다또꼭수게걸건뭐왜한두세참늘곧막큰새첫응아오음와야이살해할된온간갈본볼날넌몇등및적줄데는은을를가에의도로',
  /** The starts of common verbs and adjectives, whatever their ending. */
  koStems:
    listOf(`좋아 좋은 좋다 싫어 싫은 싫다 키우 키워 키운 기르 기른 길러 살아 살고 살았 사는 산다 삽니 다니 다녀 다닌 일하 일해 일한
    부르 불러 부른 불리 먹어 먹는 먹고 먹을 마셔 마시 싶 있 없 않 같아 같은 아니 가지고 태어 바꾸 바꿔 됩 된다 되어 하는 하고 한다 해요
    합니 귀여 귀엽 예쁜 예뻐 작은 어린 친한 심한 심해 심하 새로운 만난 만나 가기 가는 간다 나온 무서`),
  en: listOf(`user character name nickname call known live living life move reside work job like love hate dislike enjoy prefer
    favorite favourite fan own keep get got go went going want plan promise say said tell told mention remember think know
    make made take took eat ate drink play study change use born grew become became year month week day time age old new
    big little young younger older best good great really actually always never usually often still currently recently
    today yesterday tomorrow tonight last next ago since now one thing people person place home house city town color
    colour food hobby number code address secret way well oh hey hi hello yes yeah ok okay please lot cute severe severely
    anymore longer cannot btw anyway dr mr mrs ms`),
  unspaced:
    listOf(`私 僕 俺 わたし あたし ぼく うち 自分 彼 ユーザー 名前 名 好き 好 大好き 大好物 好物 嫌い 嫌 苦手 飼 住 働 勤 仕事 職業 趣味
    引っ越し 引 越 出身 実 秘密 約束 今 今日 昨日 明日 最近 先月 去年 来週 毎日 一番 本当 番号 色 食べ物 食 飲 言 呼 行 来 匹 歳 才 これ
    それ あれ こと もの ところ とても ちゃん くん さん いる ある する 我 你 他 她 它 们 們 用户 用戶 使用者 的 了 是 在 有 和 跟 对 對 也 都
    很 最 不 没 沒 就 还 還 会 會 要 想 去 到 从 從 做 当 當 吗 嗎 呢 吧 啊 哦 这 這 那 一 个 個 只 隻 条 條 家 里 裡 叫 名字 养 養 喜欢 喜歡 爱
    愛 讨厌 討厭 吃 喝 搬 居住 工作 上班 职业 爱好 愛好 颜色 顏色 食物 号码 號碼 现在 現在 目前 今天 昨天 明天 今年 上 下 已经 已經 非常 特别
    特別 真 其实 其實 严重 嚴重 可爱 可愛 记住 記住 告诉 告訴 来自 來自 年 月 日 号 號 岁 歲 人 为 為`),
};

/** Words that turn a fact round while its value stays: "likes coffee", "no longer likes coffee". */
export const reversals =
  /\b(?:not|no|never|cannot|hates?|dislikes?|used to|quit|former|ex)\b|n['’]t\b|(?<![가-힣])[안못] |않|싫|없|아니|그만|ない|ません|嫌|苦手|[不没沒]|[讨討][厌厭]/gu;
