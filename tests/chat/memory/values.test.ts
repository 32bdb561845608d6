import { expect, test } from 'vitest';
import { mentions, valueOf } from '#server/features/chat/memory/forgetting/value.ts';

/** A fact, its source, messages that give it away, and messages that do not. Lists are parted by "|". */
const cases: [string, string, string, string][] = [
  [
    '사용자의 반려묘 이름은 나비이다',
    '우리 고양이 이름은 나비야',
    '나비는 잘 있어?|나비랑은 놀았어?|나비라며!|우리나비 최고|나비였구나|*나비*',
    '고양이 카페 갈래?|네 이름은 뭐야?|나비넥타이를 샀어',
  ],
  ['강아지 이름은 콩이야.', '', '콩이가 짖어|콩아!|콩이는?', '콩나물국 먹었어|강아지가 좋아'],
  ['고양이 이름은 하루다', '', '하루가 또 울어', '이름이 예쁘다'],
  ['사랑이라는 이름의 강아지를 키운다', '', '사랑이는 산책했어?', '강아지 키우고 싶다'],
  [
    '민수는 부산에 거주한다',
    '나 부산 살아',
    '부산은 덥지?|부산역에서 봐|부산사람이네',
    '부산물이 많아|민수야 안녕|어디 살아?',
  ],
  ['나는 귤을 제일 좋아해', '', '귤 먹을래?|귤이 맛있지', '나는 산책을 제일 좋아해'],
  ['여동생은 간호사로 일한다', '', '간호사라니 멋지다', '여동생이랑 싸웠어|오늘도 일한다'],
  ['나는 땅콩 알레르기가 있어', '', '땅콩은 빼 줄게', '시간 있어?'],
  ['나는 고양이를 키워', '', '고양이는 잘 있어?', '화분을 키워'],
  ['작년에 이혼했다', '', '이혼한 뒤로 어때?|이혼은 힘들지', '작년에 뭐 했어?'],
  ['현관 비밀번호는 4821이다', '', '4821 맞지?|４８２１이었나|48-21', '148210원이야|비밀번호를 자주 바꿔'],
  ['전화번호는 010-2345-6789', '', '01023456789로 걸게|뒷자리 6789', '10시에 봐'],
  ['생일은 3월 15일이다', '', '15일에 파티하자|3월 15일!', '3월엔 벚꽃이지|15분 뒤에 봐|생일 축하해'],
  ['사용자는 25살이다', '나 스물다섯이야', '25세라니|스물다섯 살이면|스물다섯이지', '25분 걸려|125살'],
  [
    "The user's cat is named Nabi",
    '오늘 피곤해. 고양이 이름은 나비야',
    '나비는 자?|How is Nabi?',
    'I saw a cat',
  ],
  [
    'The user has a cat called Mochi',
    "my cat's name is mochi",
    "Mochi's bowl|MOCHI!|mochi는 자?",
    'What is your name?|Cats are great|a mochiko cake',
  ],
  ['나 귤 좋아해', '', '귤은 겨울이지', '나 산책 좋아해'],
  ['친구 다니엘이 있다', '', '다니엘한테 물어봐', '친구가 없어'],
  ['남자친구 이름은 김지훈이다', '', '지훈이는 잘해 줘?|지훈 씨', '김밥 먹자'],
  ['집은 대전광역시에 있다', '', '대전은 어때?', '집이 좁아'],
  ['딸은 세 살이다', '', '3살이면 귀엽겠다|세 살이지', '열세 살 때|세 시에 봐|살 빼야지'],
  ['혈액형은 O형이다', '', 'O형이구나', '형이 왔어|AB형은?'],
  ['大家都叫我王小明', '', '小明你好', '明天见'],
  ['I live in New York', '', 'How is new york?', 'I live for new shoes'],
  ['The user is allergic to peanuts', '', 'No peanut butter, then', 'Are you allergic to work?'],
  ['My brother is called Will', '', 'Will phoned', 'My brother phoned'],
  ['I am 34 years old', '', "You're 34!|a 34-year-old", 'It took 34 minutes|An old song'],
  ['I adopted a cat', '', 'How is the cat?', 'A new category'],
  ['猫の名前はタマです', '', 'タマは元気？|たまちゃん', 'タマネギを買った|猫が好き|名前は？'],
  ['うちの犬の名前はもちだよ', '', 'もちは元気？|モチと散歩', 'もちろん！'],
  ['私は札幌に住んでいます', '', '札幌は寒い？', '私はどこに住んでいますか'],
  ['私はりんごが好きです', '', 'りんごを買った|リンゴだね', '私は歌が好きです'],
  ['用户养了一只叫小白的猫', '我的猫叫小白', '小白还好吗？', '我的猫很可爱|白天很热|你叫什么名字'],
  ['我住在成都', '', '成都下雨了吗', '我在家|我们都好'],
  ['我對花生嚴重過敏', '', '不要放花生', '我對你很好|花很漂亮'],
  ['我的貓叫做麻糬', '', '麻糬在睡覺嗎', '我的貓在睡覺'],
];

test.each(cases)(
  'the value of "%s" is found in its forms, and nowhere else',
  (text, source, telling, unrelated) => {
    const { sure, likely } = valueOf({ text, sources: source ? [source] : [] }, ['김민수']);
    const found = `${telling}|${unrelated}`.split('|').filter((said) => mentions([...sure, ...likely], said));
    expect(found).toEqual(telling.split('|'));
  },
);
