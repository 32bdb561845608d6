import type { Localised } from '#domain/locale.ts';

interface ScenePhrases {
  quotes: [open: string, close: string];
  /** Leads into the stock reply, whose action is in the present tense. */
  opening: string;
  hint: string;
  /** One scene, in order. It suits any character, and has no romance. */
  beats: [narration: string, speech: string][];
  /** One from each list is suggested. */
  suggestions: [agree: string[], resist: string[], act: string[]];
}

// prettier-ignore
export const scenePhrases: Localised<ScenePhrases> = {
  ko: {
    quotes: ['“', '”'],
    opening: '{name:은/는} 하던 일을 멈추고 고개를 들었다.',
    hint: '‘{hint}’ 문득 그런 생각이 스쳤다.',
    beats: [
      ['창밖에서 빗소리가 번지기 시작했다. {name:은/는} 반쯤 열린 창을 닫으려다 말고, 젖은 골목을 한참 내려다보았다.', '비 오는 날엔 꼭 미뤄 둔 일이 생각나더라.'],
      ['서랍 깊은 곳에서 낡은 봉투 하나가 나왔다. 모서리는 닳아 둥글었고, 받는 사람 자리에는 아무 이름도 없었다.', '사흘 전에 문틈에 끼어 있었어. 아직 아무한테도 말 안 했고.'],
      ['봉투를 기울이자 작은 놋쇠 열쇠가 탁자 위로 굴러떨어졌다. 손잡이에는 빛바랜 붉은 실이 세 바퀴 감겨 있었다.', '이 매듭, 내가 아는 사람 중에 이렇게 묶는 건 딱 한 명이야.'],
      ['{name:은/는} 거기까지 말하고 입을 다물었다. 식은 찻잔 가장자리를 손끝으로 천천히 따라 그릴 뿐이었다.', '누구냐고는 아직 묻지 마. 나도 확실하지 않으니까.'],
      ['그때 복도에서 마룻장이 삐걱거렸다. 발소리는 문 앞에서 잠깐 멎었다가, 왔던 쪽으로 서둘러 멀어졌다.', '방금 들었지? 이 시간에 올 사람은 없는데.'],
      ['문을 열었을 때 복도는 비어 있었다. 물기 어린 발자국이 계단까지 이어졌고, 문턱에는 접힌 쪽지가 놓여 있었다.', '거봐. 내가 괜한 걱정을 한 게 아니라니까.'],
      ['쪽지에는 번진 잉크로 약도가 그려져 있었다. 다리를 건너 세 번째 골목, 오래전에 문을 닫은 시계방 자리였다.', '거긴 십 년째 비어 있어. 그런데 어젯밤엔 불이 켜져 있더라.'],
      ['{name:은/는} 쪽지를 등불에 비추어 보았다. 종이 한구석에 눌러쓴 자국이 희미하게 떠올랐다. 자정, 그리고 두 사람.', '둘이 오라는 거야. 네가 여기 있을 줄 어떻게 알았을까.'],
      ['빗줄기가 굵어지며 처마를 두드렸다. 멀리서 종이 열한 번 울리는 동안 방 안에서는 아무 소리도 나지 않았다.', '솔직히 좀 무서워. 그래도 모른 채로 지내는 건 더 싫어.'],
      ['벽에 걸린 외투가 의자 위로 툭 떨어졌다. {name:은/는} 그것을 집어 팔을 꿰고는 단추를 하나 어긋나게 채웠다.', '웃지 마. 긴장해서 그런 거 아니야. 손이 시려서 그래.'],
      ['구석에서 찾아낸 우산은 살이 하나 부러져 있었다. 펴 보니 한쪽이 기울었지만 두 사람이 쓰기에 모자라지는 않았다.', '어깨 한쪽쯤은 젖을 각오 해. 그 정도는 괜찮지?'],
      ['등불을 끄자 창으로 든 빛이 바닥에 길게 누웠다. {name:은/는} 문고리를 잡은 채 돌아서서, 열쇠를 올린 손바닥을 내밀었다.', '열쇠는 네가 가지고 있을래? 아니면 내가 먼저 들어갈까?'],
    ],
    suggestions: [
      ['좋아, 계속 얘기해 줘. 듣고 있어.', '*고개를 끄덕인다.* 나도 같은 생각이야.'],
      ['잠깐, 나한테 숨기는 거 있지?', '글쎄, 난 생각이 좀 다른데.'],
      ['*자리에서 일어난다.* 여기서 이러지 말고 밖으로 나가자.', '*주머니에서 쪽지를 꺼낸다.* 사실 보여 줄 게 있어.'],
    ],
  },
  en: {
    quotes: ['“', '”'],
    opening: '{name} stopped and looked up.',
    hint: 'A thought came and stayed: ‘{hint}’',
    beats: [
      ['Rain began against the glass. {name} went to shut the window, forgot to, and stood looking down into the wet lane for a long while.', 'Days like this always remind me of whatever I have been putting off.'],
      ['From the back of a drawer came an old envelope. Its corners had worn round, and nobody had written a name on the front.', 'It was stuck in the door three days ago. I have not told anyone yet.'],
      ['Tipped over, it let a small brass key roll out across the table. A faded red thread was wound three times around the bow.', 'See that knot? Only one person I know ties it that way.'],
      ['{name} went no further. One finger travelled slowly around the rim of a cup that had been cold for an hour.', 'Do not ask me who, not yet. I am not sure of it myself.'],
      ['A board creaked in the passage. The footsteps halted outside the door, waited, and hurried back the way they had come.', 'You heard that too? Nobody has any business here at this hour.'],
      ['The passage was empty by the time the door was open. Wet prints led to the stairs, and a folded note lay on the sill.', 'There, you see? I was not worrying over nothing.'],
      ['It was a map, in ink that had run. Over the bridge, third lane along, to where the clockmaker used to keep his shop.', 'That place has stood empty for ten years. Last night there was a light in it.'],
      ['{name} held the paper up to the lamp. In one corner, pressed in without ink, a few words rose into view: midnight, both of you.', 'Both of us. How could anyone know that you would be here?'],
      ['The rain thickened and drummed on the eaves. Far off a bell struck eleven, and nothing in the room moved until it had finished.', 'I am a little scared, if you want the truth. Not knowing would be worse.'],
      ['A coat slid off its hook onto the chair. {name} pulled it on and did up every button, each in the wrong hole.', 'Do not laugh. It is not nerves, my hands are just cold.'],
      ['The umbrella in the corner had a broken rib. Opened, it sagged on one side, but there was room enough under it for two.', 'You will have to put up with one wet shoulder. Can you bear it?'],
      ['With the lamp out, the window laid a long pale shape on the floor. {name} turned at the door and held out the key on an open palm.', 'Will you carry it? Or shall I go in first?'],
    ],
    suggestions: [
      ['Go on, I’m listening.', '*Nods.* I was thinking the same.'],
      ['Wait. You’re keeping something from me, aren’t you?', 'I’m not so sure about that.'],
      ['*Gets up.* Let’s not talk here. Come outside.', '*Takes a note from a pocket.* There’s something you should see.'],
    ],
  },
  ja: {
    quotes: ['「', '」'],
    opening: '{name}は手を止めて顔を上げた。',
    hint: '『{hint}』ふと、そんな考えがよぎった。',
    beats: [
      ['窓の外で雨の音が広がりはじめた。{name}は半分開いた窓を閉めかけたまま、濡れた路地をしばらく見下ろしていた。', '雨の日って、後回しにしていたことを思い出すんだよね。'],
      ['引き出しの奥から、古い封筒がひとつ出てきた。角はすり切れて丸くなり、宛名の欄には何も書かれていなかった。', '三日前、戸の隙間に挟まってた。まだ誰にも話してない。'],
      ['封筒を傾けると、小さな真鍮の鍵が机の上に転がり出た。持ち手には、色あせた赤い糸が三重に巻かれていた。', 'この結び方をする人、ひとりしか知らないんだ。'],
      ['{name}はそこで口をつぐんだ。すっかり冷めた湯のみの縁を、指先でゆっくりとなぞるばかりだった。', '誰なのかは、まだ聞かないで。自分でも確かじゃないから。'],
      ['そのとき、廊下の床板がきしんだ。足音は戸の前で一度止まり、それから来た方へ急ぎ足で遠ざかっていった。', '今の、聞こえた？こんな時間に来る人なんていないのに。'],
      ['戸を開けたときには、廊下にはもう誰もいなかった。濡れた足跡が階段まで続き、敷居には折りたたまれた紙が置かれていた。', 'ほらね。心配のしすぎなんかじゃなかった。'],
      ['紙には、にじんだインクで地図が描かれていた。橋を渡って三つ目の路地、ずっと前に店を閉めた時計屋の場所だった。', 'あそこは十年も空き家なんだ。でも昨夜は明かりがついてた。'],
      ['{name}は紙を灯りにかざした。隅のほうに、強く書いた跡がうっすらと浮かび上がった。真夜中に、ふたりで。', 'ふたりで来いって。君がここにいるって、どうして分かったんだろう。'],
      ['雨脚が強まり、軒を叩いた。遠くで鐘が十一回鳴り終わるまで、部屋の中では物音ひとつしなかった。', '正直、少し怖い。でも、知らないままでいるほうがもっと嫌だ。'],
      ['壁に掛けてあった上着が、椅子の上にずり落ちた。{name}はそれを拾って袖を通し、ボタンをひとつずつ掛け違えた。', '笑わないでよ。緊張してるんじゃなくて、手が冷たいだけ。'],
      ['隅で見つけた傘は、骨が一本折れていた。開くと片側が傾いたが、ふたりで入るには足りる大きさだった。', '片方の肩は濡れると思って。それくらい平気だよね？'],
      ['灯りを消すと、窓からの光が床に長く伸びた。{name}は戸に手をかけたまま振り返り、鍵を載せた手のひらを差し出した。', '鍵は君が持つ？それとも、先に入ろうか？'],
    ],
    suggestions: [
      ['うん、続けて。聞いてるよ。', '*うなずく。*同じことを考えてた。'],
      ['待って、何か隠してない？', 'うーん、それはどうかな。'],
      ['*立ち上がる。*ここじゃなくて、外で話そう。', '*ポケットから紙を取り出す。*実は見せたいものがあるんだ。'],
    ],
  },
  'zh-CN': {
    quotes: ['“', '”'],
    opening: '{name}停下手里的事，抬起了头。',
    hint: '‘{hint}’这个念头忽然闪了过去。',
    beats: [
      ['窗外响起了雨声。{name}本想关上半开的窗，却停在那里，望着湿漉漉的巷子出神。', '一到下雨天，就会想起那些拖着没做的事。'],
      ['抽屉深处翻出一个旧信封。边角都磨圆了，收信人那一栏什么也没写。', '三天前塞在门缝里的。我还没跟任何人说过。'],
      ['信封一斜，一把小小的铜钥匙滚到了桌上。钥匙柄上缠着三圈褪色的红线。', '这样打结的人，我只认识一个。'],
      ['{name}说到这里就停住了，只用指尖慢慢描着那只早已凉透的茶杯。', '先别问是谁。我自己也还不确定。'],
      ['这时，走廊的地板吱呀一响。脚步声在门前停了片刻，又匆匆朝来路远去。', '你也听见了吧？这个时候不该有人来。'],
      ['开门时，走廊已经空了。湿脚印一直延伸到楼梯口，门槛上放着一张折好的纸条。', '你看，我可不是瞎担心。'],
      ['纸条上用洇开的墨水画着路线。过桥后的第三条巷子，是那家早就关门的钟表铺。', '那里空了十年了。可昨晚居然亮着灯。'],
      ['{name}把纸条凑到灯前。角落里隐约浮出几道压痕：午夜，两个人。', '要我们俩一起去。对方怎么知道你会在这儿？'],
      ['雨越下越大，敲打着屋檐。远处的钟响了十一下，屋里一直没有半点声音。', '说实话，我有点怕。可我更不想一直蒙在鼓里。'],
      ['挂在墙上的外套滑到了椅子上。{name}捡起来穿好，扣子却全扣错了一格。', '别笑。我不是紧张，只是手冷。'],
      ['墙角那把伞断了一根伞骨。撑开后有点歪，不过够两个人用。', '做好湿一边肩膀的准备吧。没问题吧？'],
      ['灯一灭，窗外的光长长地铺在地上。{name}握着门把转过身，摊开放着钥匙的手心。', '钥匙由你来拿？还是我先进去？'],
    ],
    suggestions: [
      ['好，接着说，我在听。', '*点点头。*我也是这么想的。'],
      ['等等，你是不是有事瞒着我？', '我倒不这么觉得。'],
      ['*站起身。*别在这儿说了，我们出去吧。', '*从口袋里拿出纸条。*其实我有东西要给你看。'],
    ],
  },
  'zh-TW': {
    quotes: ['「', '」'],
    opening: '{name}停下手邊的事，抬起了頭。',
    hint: '『{hint}』這個念頭忽然閃了過去。',
    beats: [
      ['窗外響起了雨聲。{name}本想關上半開的窗，卻停在那裡，望著濕漉漉的巷子發呆。', '一到下雨天，就會想起那些拖著沒做的事。'],
      ['抽屜深處翻出一個舊信封。邊角都磨圓了，收件人那一欄什麼也沒寫。', '三天前塞在門縫裡的。我還沒跟任何人說過。'],
      ['信封一斜，一把小小的銅鑰匙滾到了桌上。鑰匙柄上纏著三圈褪色的紅線。', '會這樣打結的人，我只認識一個。'],
      ['{name}說到這裡就停住了，只用指尖慢慢描著那只早已涼透的茶杯。', '先別問是誰。我自己也還不確定。'],
      ['這時，走廊的地板嘎吱一響。腳步聲在門前停了片刻，又匆匆朝來路遠去。', '你也聽到了吧？這個時間不該有人來。'],
      ['開門時，走廊已經空了。濕腳印一路延伸到樓梯口，門檻上放著一張摺好的紙條。', '你看，我可不是在窮擔心。'],
      ['紙條上用暈開的墨水畫著路線。過橋後的第三條巷子，是那間早就歇業的鐘錶行。', '那裡空了十年了。可是昨晚居然亮著燈。'],
      ['{name}把紙條湊到燈前。角落隱約浮出幾道壓痕：午夜，兩個人。', '要我們兩個一起去。對方怎麼知道你會在這裡？'],
      ['雨越下越大，敲打著屋簷。遠處的鐘響了十一下，屋裡始終沒有半點聲音。', '老實說，我有點怕。但我更不想一直被蒙在鼓裡。'],
      ['掛在牆上的外套滑到了椅子上。{name}撿起來穿好，釦子卻全都扣錯了一格。', '不准笑。我不是緊張，只是手很冰。'],
      ['牆角那把傘斷了一根傘骨。撐開後有點歪，不過夠兩個人撐。', '做好濕一邊肩膀的準備吧。可以吧？'],
      ['燈一熄，窗外的光長長地鋪在地上。{name}握著門把轉過身，攤開放著鑰匙的手心。', '鑰匙給你拿？還是我先進去？'],
    ],
    suggestions: [
      ['好，繼續說，我在聽。', '*點點頭。*我也是這樣想。'],
      ['等等，你是不是有事瞞著我？', '我倒不這麼覺得。'],
      ['*站起身。*別在這裡講了，我們出去吧。', '*從口袋拿出紙條。*其實我有東西要給你看。'],
    ],
  },
};
