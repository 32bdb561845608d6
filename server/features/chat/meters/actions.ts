import { actions, type Action } from '#domain/chat/meters.ts';

const cues: Partial<Record<Action, RegExp>> = {
  love: /사랑해|\bI love (?:you|u)\b|愛してる|我[爱愛]你/iu,
  like: /(?:^|널 |너를? |네가 |니가 )(?:정말 |진짜 |너무 |많이 )?좋아해|\bI (?:really )?like you\b|(?:君|あなた)(?:のこと)?が大?好き|喜[欢歡]你/iu,
  miss: /(?:^|네가 |니가 |너 )(?:정말 |진짜 |너무 |많이 )?보고\s?싶|\bmiss(?:ed)? you\b|会いたかった|想你/iu,
  gift: /선물(?:이야|이에요|을? ?(?:줄게|준비|가져))|\b(?:gift|present) for you\b|プレゼントだよ|プレゼントをあげ|送你|[给給]你的[礼禮]物/iu,
  praise:
    /(?:너|넌|너는|당신은?) .{0,8}(?:멋[지져있]|예[쁘뻐]|대단|최고)|\byou(?:'re| are) (?:so )?(?:amazing|great|the best|beautiful)\b|さすがだ|你(?:真|好)(?:棒|[厉厲]害|漂亮)/iu,
  promise: /약속(?:할게|해|이야)|\bI promise\b|約束する|約束だよ|我保[证證]|答[应應]你/iu,
  secret:
    /비밀(?:인데|이야|이에요)|너한테만 말|\b(?:tell you a secret|between (?:you and me|us))\b|内緒だ|ここだけの話|[告跟].{0,3}[个個][秘祕]密/iu,
};

/** The actions that a message plainly shows, whatever the model makes of it. */
export function actionsIn(message: string): Action[] {
  return actions.filter((action) => cues[action]?.test(message));
}
