// A model's remarks to the author. Each needs both its manner and a word for the work, since a story can have either.

const any = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'iu');

const work = any(
  '에피소드|회차|\\d+ ?화|다음 (?:화|편|장|이야기)|이번 화|원고|소설|문단|문장|분량|본문|초안|원하시는 방향|전개|문체|수정|요청',
  '\\b(?:episode|chapter|story|passage|paragraph|draft|scene|version|text|tone|revis\\w+|rewrit\\w+|changes?|adjust\\w*|continu\\w+|word count)s?\\b',
  'エピソード|第.{1,3}[話话章集]|物語|小説|原稿|文章|本文|続き|修正|ご要望|ご依頼',
  '章[节節]|故事|小[说說]|段落|情[节節]|修改|[调調]整|[续續][写寫]|下一[章集话話]|本[章集话話]',
);

const assent = any(
  '^(?:네|예|좋습니다|좋아요|알겠습니다|물론(?:입니다|이죠|이에요))(?:[,.!] ?(?:알겠습니다|물론입니다))?[.!]?$',
  '^(?:sure(?: thing)?|certainly|of course|absolutely|okay|understood|here you go)[.!]?$',
  '^(?:はい、?)?(?:承知(?:いた)?しました|かしこまりました|もちろんです|了解(?:です|しました))[。！]?$',
  '^(?:好的|[当當]然(?:可以)?|[没沒][问問][题題])[。！]?$',
);

/** Assent and a word that the text follows. Together they need no word for the work. */
const handingOver = any(
  '^(?:네|좋습니다|좋아요|알겠습니다|물론(?:입니다|이죠))[,.!] .{0,20}(?:(?:쓰|작성하|시작하)겠습니다|(?:쓸|작성할|시작할)게요|작성했습니다)[.!:]?$',
  '^(?:sure|certainly|of course|absolutely|okay)[,.!] here (?:it is|(?:we|you) go)[.!:]?$',
);

const presenting = any(
  '요청(?:하신|에 따라)|말씀하신|(?:다음|아래)[은는] .*(?:입니다|[이예]에?요)|(?:작성|수정|써|다듬어|고쳐|이어)해? ?(?:했습니다|보았습니다|봤습니다|봤어요|보겠습니다|드리|드릴|드립|하겠습니다)|(?:수정한|다듬은|고친) .{1,12}[:：]$|입니다[:：]$',
  "^(?:sure|certainly|of course|absolutely|okay)\\b(?:(?: thing)?!|.*\\b(?:here|below|let['’]s|let me|i(?:['’](?:ll|ve|d)| will| have| can))\\b|.*:$)|^i(?:['’]d| would| am|['’]m) (?:be )?(?:happy|glad) to (?:write|continue|help|re)",
  "^(?:here(?: is|['’]s| are)|below is) (?:(?:the|your|an?) (?:\\w+ ){0,3})?(?:episode|chapter|passage|draft|version|text|continuation)|^here(?: is|['’]s).*:$|\\bas (?:you )?requested\\b",
  '^(?:はい[、。！]|承知|かしこまり|もちろん|以下)|ご(?:依頼|要望)|(?:作成|執筆)(?:いた)?しま',
  '^(?:好的|[当當]然(?:可以)?)(?:[！!。]|[，,].*(?:以下|下面|[这這]是|我[来來将將会會们們]|[你您]|[：:]$))|^(?:以下|下面)(?:是|[为為])|^[这這]是[你您]要的|根[据據][你您]的|[为為][你您](?:[写寫]|[创創]作)',
);

const offering = any(
  '(?:필요|원하|있으)(?:하시|시)?면.*(?:말씀|알려)|(?:작성|써|이어|수정|고쳐)[^.!?]{0,12}(?:드릴까요|드리겠습니다|드릴게요|볼까요|할까요)|마음에 드(?:셨|시)|기대해 ?주세요|^이상으로 .*마칩니다|도움이 되(?:셨|었)',
  "(?:^|[^\\w\\s] ?|\\b(?:please|just|and|do) )(?:let me know|feel free)\\b|\\bwould you like\\b|\\bi hope (?:you|this)\\b|\\b(?:shall|should) i (?:continue|write)\\b|\\bif you(?:['’]d| would) like\\b|\\bwant me to\\b",
  'お知らせください|お申し付け|教えてください|いかがでし|[書執].{0,3}ましょうか|ご希望|お楽しみいただ',
  '如果[你您]?(?:需要|想|希望)|[请請](?:[随隨][时時])?告[诉訴]我|希望[你您]喜[欢歡]|需要我.*[吗嗎？?，]',
);

const endNote = any(
  '^[(（[【<-]* *(?:다음 (?:화|편|회)에서? 계속|\\d+ ?화 끝|계속(?!\\.$)|to be continued|end of (?:episode|chapter)(?: \\d+)?|つづく|続く|次回へ続く|未完待[续續]|本章完)[.…。]* *[)）\\]】>-]*$',
  '^[(（[]?(?:약|총|분량|글자 ?수|word count|character count|文字数|字[数數])[ :：약約约]*[\\d,]+ ?(?:자|words|characters|文?字)?[)）\\]]?$',
  '^(?:i )?hope you (?:enjoy|like)(?:ed|d)? (?:it|this)[.!]?$|^let me know what you think[.!]?$|^いかがでした(?:でしょう)?か[？。]?$|^希望[你您]喜[欢歡][！。]?$',
);

/** Dialogue, or the plain style of Korean and Japanese narration, in which no model speaks to an author. */
const isStory = (line: string): boolean =>
  /^["“'‘「『]|(?<!니)다\.$|(?:(?<![まで]し)た|[だる])。$/.test(line);

export function isPreamble(line: string): boolean {
  return (
    !isStory(line) &&
    line.length <= 200 &&
    (assent.test(line) || handingOver.test(line) || (presenting.test(line) && work.test(line)))
  );
}

export function isSignOff(line: string): boolean {
  return (
    !isStory(line) && line.length <= 300 && (endNote.test(line) || (offering.test(line) && work.test(line)))
  );
}
