import { expect, test } from 'vitest';
import { actionsIn } from '#server/features/chat/meters/actions.ts';

test.each(
  Object.entries({
    love: [
      '사랑해',
      '서윤아 정말 사랑해',
      '나도 사랑해요',
      '고마워, 사랑해!',
      'I love you',
      '愛してるよ',
      '我爱你',
    ],
    like: ['좋아해', '난 널 좋아해', 'I really like you', '君のことが好き', '我喜歡你'],
    miss: ['보고 싶었어', '네가 너무 보고 싶어', 'I missed you', 'ずっと会いたかった', '我好想你'],
    gift: ['이거 선물이야', '선물 준비했어', 'A gift for you', 'これ、プレゼントだよ', '这个送给你'],
    praise: ['너 오늘 진짜 멋있다', "You're amazing", 'さすがだね', '你真棒'],
    promise: ['약속할게', '꼭 온다고 약속해', 'I promise', '約束するよ', '我答應你'],
    secret: ['이건 비밀인데', 'Let me tell you a secret', 'ここだけの話', '告诉你一个秘密'],
  }).flatMap(([action, messages]) => messages.map((message) => [message, action])),
)('%s is %s', (message, action) => expect(actionsIn(message)).toEqual([action]));

test.each([
  '보고 싶은 영화가 있어',
  '그 영화 보고 싶어',
  '엄마가 보고 싶어',
  '병원 약속이야',
  '내일 친구랑 약속해 놨어',
  '치킨 사랑해',
  '고양이 사랑해',
  '떡볶이 사랑해',
  '좋아해?',
  '너 어떤 영화 좋아해',
  '너 그 영화 최고인 거 알아',
  '엄마한테 받은 선물이야',
  '레시피는 영업 비밀이야',
  'I love your hat',
  "I don't miss you",
  "I'd like you to sit down",
  'The table between us is wide',
  'ラーメンを愛してる',
  '君が好きな映画',
  '祖母に会いたかった',
  '我喜欢你的帽子',
  '我不喜欢你',
  '我想你说得对',
  '我送你回家',
])('%s does nothing to the character', (message) => expect(actionsIn(message)).toEqual([]));
