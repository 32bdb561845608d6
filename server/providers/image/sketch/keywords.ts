// Each pattern covers English, Korean, Japanese, and simplified and traditional Chinese.

export const colourWords = [
  [
    'navy',
    /\bnavy|(dark|midnight) blue|blue-black|남색|네이비|감색|남청|紺|ネイビー|藏[青蓝藍]|深[蓝藍]|海[军軍][蓝藍]/i,
  ],
  [
    'auburn',
    /\b(auburn|copper|ginger|orange|reddish.brown)|적갈|주황|오렌지|구릿|赤茶|オレンジ|[橙橘]|[红紅]棕/i,
  ],
  ['pink', /\b(pink|rose|coral)|분홍|핑크|벚꽃|ピンク|桃色|桜色|粉/i],
  ['black', /\b(black|raven|ebony|jet\b|dark (hair|eyes))|검[은정]|까만|흑|블랙|[黒黑]|ブラック/i],
  [
    'brown',
    /\b(brown|brunette|chestnut|chocolate|hazel|camel)|갈색|밤색|브라운|고동|초콜릿|[茶栗棕褐]|ブラウン|咖啡/i,
  ],
  [
    'gold',
    /\b(blond|gold|yellow|amber|honey|mustard)|금[발색빛]|노[란랑]|블론드|호박|머스터드|[金黄黃]|琥珀|ブロンド|イエロー/i,
  ],
  ['silver', /\b(silver|platinum)|(?<![가-힣])은[발색빛회]|실버|백금|[銀银]|白金|シルバー/i],
  ['grey', /\b(gr[ae]y|ash\b|charcoal)|회색|잿빛|그레이|애쉬|차콜|灰|グレー|アッシュ/i],
  ['white', /\b(white|ivory)|흰|하[얀양]|백[발색]|화이트|아이보리|白|ホワイト/i],
  ['beige', /\b(beige|cream|oatmeal)|베이지|크림|ベージュ|クリーム|米色|[驼駝]色/i],
  [
    'red',
    /\b(red\b|crimson|scarlet|burgundy|wine)|빨[간강]|붉은|적[발색안]|레드|와인|버건디|[赤紅红緋]|レッド/i,
  ],
  [
    'green',
    /\b(green|emerald|olive|mint|teal|khaki)|초록|녹[색안]|청록|그린|민트|카키|에메랄드|[緑绿綠翠]|グリーン/i,
  ],
  ['blue', /\b(blue|azure|sapphire|denim)|파[란랑]|푸른|청[색발]|하늘|블루|벽안|[青蓝藍碧]|水色|ブルー/i],
  ['purple', /\b(purple|violet|lavender|lilac)|보라|보랏|자주|퍼플|라벤더|紫|パープル|ラベンダー/i],
] as const;

export const cutWords = [
  ['cropped', /\b(buzz|crew cut|shaved|bald)|삭발|스포츠|민머리|대머리|坊主|丸刈|[寸平光][头頭]/i],
  [
    'bun',
    /\b(buns?\b|updo|topknot)|똥머리|올림머리|올린 머리|당고|상투|団子|アップ|丸子|[盘盤][发髮]|[发髮]髻/i,
  ],
  ['braids', /\b(braid|pigtail|twin.?tail)|땋|양갈래|三つ編み|おさげ|ツインテ|[辫辮]|[双雙][马馬]尾/i],
  ['tied', /\b(ponytail|tied)|포니테일|묶|ポニーテ|結[んびっ]|束ね|[马馬]尾|[扎紮束]起/i],
  ['bob', /\b(bob|chin.length)|단발|보브|ボブ|おかっぱ|波波|[鲍鮑]伯|[齐齊]耳/i],
  ['short', /\b(short|pixie|undercut|cropped)|짧|[숏쇼]컷|쇼트|투블럭|댄디|短|ショート|マッシュ/i],
  ['wavy', /\b(wav[ye]|curl|perm)|웨이브|곱슬|파마|펌|물결|ウェーブ|パーマ|巻き|くせ毛|[卷捲]|波浪/i],
  ['medium', /\b(medium|shoulder|wolf)|어깨|중간|울프|ミディアム|セミロング|肩|中[长長]/i],
  ['long', /\b(long|waist)|긴|장발|생머리|허리|ロング|[長长腰]/i],
] as const;

export const skinWords = [
  ['deep', /\b(dark|deep|ebony|black)|검은|어두운|흑갈|짙은|黒い|黝黑|深[色棕褐]/i],
  ['tan', /\b(tan|bronze|olive|brown|sun)|구릿|그을|까무|태닝|갈색|小[麦麥]|褐色|日焼|古[铜銅]/i],
  ['pale', /\b(pale|fair|porcelain|ivory|white)|하얀|흰|창백|뽀얀|밝은|白/i],
  ['warm', /\b(warm|medium|golden|peach)|살구|건강|따뜻|健康|暖/i],
] as const;

export const eyeWords = [
  [
    'sharp',
    /\b(sharp|narrow|cat|piercing|cold)|날카|가늘|고양이|차가|切れ長|つり目|鋭|[锐銳]利|[细細][长長]|[凤鳳]眼/i,
  ],
  ['round', /\b(round|big|large|wide|doe)|둥[근글]|동그|큰|커다|丸|大き|[圆圓]|大眼|杏眼/i],
  ['soft', /\b(soft|gentle|droop|sleepy|kind)|처진|부드|순한|나른|たれ目|優し|[温溫]柔|下垂/i],
] as const;

export const outfitWords = [
  [
    'wrap',
    /\b(hanbok|kimono|hanfu|robe|yukata)|한복|도포|저고리|무복|기모노|로브|着物|和服|浴衣|[汉漢韩韓]服|袍/i,
  ],
  ['hoodie', /\bhood|후드|パーカー|フード|[卫衛]衣|[连連]帽|帽T/i],
  [
    'jacket',
    /\b(suit|jacket|blazer|coat|uniform|cardigan)|정장|[수슈]트|[재자]켓|재킷|코트|제복|가운|[카가]디건|スーツ|ジャケット|コート|カーディガン|白衣|制服|西[装裝]|外套|[夹夾]克|[大风風]衣/i,
  ],
  ['apron', /\b(apron|overalls)|앞치마|멜빵|エプロン|[围圍]裙/i],
  ['knit', /\b(knit|sweater|jumper|turtleneck)|니트|스웨터|터틀넥|ニット|セーター|毛衣|[针針][织織]/i],
  [
    'plain',
    /\b(t-?shirt|tee\b|sweatshirt|dress\b(?! shirt))|티셔츠|원피스|드레스|Tシャツ|ワンピース|ドレス|T恤|裙|洋[装裝]/i,
  ],
  ['shirt', /\b(shirt|blouse)|셔츠|블라우스|シャツ|ブラウス|[衬襯][衫衣]/i],
] as const;

export const glassesWords = [
  ['dark', /sunglasses|선글라스|サングラス|墨[镜鏡]|太[阳陽]眼?[镜鏡]/i],
  [
    'round',
    /round\W(\w+\W){0,2}(glasses|spectacles)|(둥근|동그란).{0,5}안경|丸い?(眼鏡|メガネ|めがね)|[圆圓].{0,3}眼[镜鏡]/i,
  ],
  ['plain', /glasses|spectacles|안경|뿔테|眼[鏡镜]|メガネ|めがね/i],
] as const;

export const featureWords = {
  freckles: /freckle|주근깨|そばかす|雀斑/i,
  earrings: /earring|piercings|ear piercing|귀[걸고]|피어싱|ピアス|イヤリング|耳[环環钉釘饰飾]/i,
  beard: /beard|stubble|goatee|mo?ustache|수염|[髭髯鬍]|ひげ|ヒゲ|胡[子须茬]|腮胡/i,
};

export const negationWords =
  /\b(no|not|never|without)\b|없|않|안 [쓰쓴써]|なし|ない|無し|[没沒无無]|不戴|不留/i;

export const moodWords = [
  ['snow', /\b(snow|winter)|눈(이 ?[내오]| ?[내오]|송이|밭)|첫눈|겨울|[雪冬]/i],
  ['rain', /\b(rain|storm)|비(가| ?[내오])|빗|장마|우산|雨/i],
  ['night', /\b(night|stars?\b|starry|moon)|밤(?!색)|별[빛이들]|달빛|야경|[夜星月]/i],
  ['sunset', /\b(sunset|dusk|autumn|evening)|노을|석양|가을|저녁|[夕秋]|[黄黃]昏/i],
  ['blossom', /\b(blossom|flower|spring|petal)|꽃|봄|[桜樱櫻花春]/i],
  ['summer', /\b(summer|sea\b|beach|forest|park)|여름|바다|숲|공원|[夏海森]|公[園园]/i],
] as const;
