export const emotions = ['angry', 'sad', 'love', 'surprised', 'happy', 'curious', 'neutral'] as const;
export type Emotion = (typeof emotions)[number];

const cues: Partial<Record<Emotion, RegExp>> = {
  angry:
    /화[가나났]\s?[나났]|화나|짜증|열\s?받|노려[보본]|\b(?:angry|furious|annoy\w*|glares?)\b|怒|むかつ|ムカつ|生[气氣]|[烦煩]死|😠|😡/iu,
  sad: /슬[퍼프픈펐]|눈물|속상|우울|외로|ㅠㅠ|ㅜㅜ|\b(?:sad|tears|lonely|cry|cries|crying)\b|悲し|寂し|涙|[难難][过過]|[伤傷]心|眼[泪淚]|😢|😭/iu,
  love: /사랑해|사랑스|설[레렌렜]|두근|보고\s?싶었|\b(?:love you|blush\w*|missed you)\b|愛して|大好きだ|ドキドキ|[爱愛]你|喜[欢歡]你|心[动動]|❤|💕|🥰/iu,
  surprised:
    /깜짝|놀[라란랐]|세상에|헉|\b(?:wow|whoa|gasps?|surpris\w*|no way)\b|びっくり|驚|まさか|惊|天[哪啊]|[?？][!！]|[!！][?？]|😮|😲/iu,
  happy:
    /기[뻐쁘쁜]|행복|신[나난]|웃[는으음었]|미소|잘됐|ㅋㅋ|ㅎㅎ|\b(?:happy|glad|smil\w*|laugh\w*|grins?)\b|嬉し|うれし|楽し|笑|[开開]心|高[兴興]|😊|😄|😂/iu,
  curious: /궁금|갸웃|\b(?:curious|wonder)\b|気になる|好奇|[?？]\s*$|🤔/iu,
};

export const emotionEmoji: Record<Emotion, string> = {
  angry: '😠',
  sad: '😢',
  love: '🥰',
  surprised: '😮',
  happy: '😊',
  curious: '🤔',
  neutral: '🙂',
};

/** The strongest feeling that a message's words show. */
export function emotionOf(text: string): Emotion {
  return emotions.find((emotion) => cues[emotion]?.test(text)) ?? 'neutral';
}
