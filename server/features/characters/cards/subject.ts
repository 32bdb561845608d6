// A description speaks of other people too. This tells whose a labelled value is, and in doubt says nobody's.

/** Stands for the character's name, in any of its forms. */
export const self = '\uE000';
const kin = String.raw`동생|언니|오빠|누나|(?<![가-힣])(?:형(?![사태식])|딸(?!기))|아들|자녀|조카|손[자녀]|엄마|아빠|어머니|아버지|부모|가족|아내|남편|친구|제자|반려|애완|강아지|고양이|[妹弟姉姐兄哥娘母父妻]|息子|儿子|兒子|女儿|女兒|家族|家人|友|ペット|\b(?:sister|brother|sibling|daughter|son|child|children|kid|niece|nephew|cousin|mother|father|mom|dad|parent|family|wife|husband|friend|pet|npc)s?\b`;
export const someoneElse = new RegExp(kin, 'i');
/** "She is {{user}}'s sister" speaks of the character. */
const ownRole = new RegExp(
  String.raw`((?:${self}(?: is|[은는は是])|(?:role|relationship|관계|역할) ?:) ?)\{\{user\}\}(?:['’]s|의|の|的) ?(?:\p{L}+ ){0,2}?\p{L}{0,3}?(?:${kin})`,
  'giu',
);
const aboutUser = /^[^\p{L}\uE000]*(?:user\b|유저|사용자)/iu;
const nameLabel =
  /(?<!\p{L})(?:name|character|char|이름|성명|名前|氏名|姓名|名字)["*\]】 ]{0,3}[:=(]([^,;|\n)]*)/giu;
const ownHeading =
  /^(?:\P{L}|profile|basics?|info(?:rmation)?|general|overview|details|appearance|personality|persona|description|character|char|sheet|main|프로필|기본|정보|설정|캐릭터|인물|신상|외모|성격|プロフィール|基本|情報|設定|设定|信息|資料|资料|角色|キャラクター|['’]s|[의の的])*$/iu;

export function markSelf(text: string, names: string[]): string {
  const forms = names.flatMap((name) => [
    name,
    ...name.split(/\s+/),
    /^[가-힣]{3}$/.test(name) ? name.slice(1) : '',
  ]);
  const written = forms
    .filter((form) => form.length > 1 || (form !== '' && names.includes(form)))
    .slice(0, 12)
    .sort((a, b) => b.length - a.length)
    .map((form) => form.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const any = new RegExp(
    `(?<![a-z])(?:${['\\{\\{char\\}\\}', '<bot>', '<char>', ...written].join('|')})(?![a-z])`,
    'gi',
  );
  return text.replace(any, self).replace(ownRole, '$1');
}

/** Whether the character is still the subject after these words, which may be a heading, a name's label or prose. */
function staysOwn(line: string, wasOwn: boolean, isWhole: boolean): boolean {
  const named = [...line.matchAll(nameLabel)].at(-1)?.[1];
  if (someoneElse.test(line) || aboutUser.test(line)) return false;
  if (named !== undefined) return named.includes(self);
  const isHeading =
    isWhole &&
    line.length <= 40 &&
    /\p{L}|\uE000/u.test(line) &&
    !/[:=(] ?["*]*[^\s"*{[]|[,、]|[.!?。]\W*$/.test(line);
  if (!isHeading) return wasOwn;
  return ownHeading.test(line) && (wasOwn || line.includes(self));
}

/** The words that a label hangs from: those before it in its field, and before each bracket that is still open. */
function ownersOf(before: string): string[] {
  const owners: string[] = [];
  let field = '';
  for (const letter of before) {
    if ('([{'.includes(letter)) owners.push(field);
    else if (')]}'.includes(letter)) owners.pop();
    field = '()[]{},;|/.。+'.includes(letter) ? '' : field + letter;
  }
  return [...owners, field];
}

/** Some lines run their fields together, as in `Age: 17 Gender: female`. */
const earlierField = /^(?: ?[^\s:]{1,20}: ?[^\s:]+){1,5} $/;
const mostLines = 300;

export function linesOf(text: string): string[] {
  const lines = text
    .normalize('NFKC')
    .split('\n')
    .map((line) => line.trim());
  return lines.filter(Boolean).slice(0, mostLines);
}

/** Wherever the character has one of these labels: the label as it is written, and the rest of its line. */
export function ownValues(text: string, names: string[], labels: string): { label: string; value: string }[] {
  const pattern = new RegExp(String.raw`(?<!\p{L})(${labels})["*\]】 ]{0,3}[:=(][["'* ]{0,3}`, 'giu');
  let wasOwn = true;
  return linesOf(text).flatMap((line) => {
    const own = [...line.matchAll(pattern)].slice(0, 5).filter(({ index }) => {
      const before = markSelf(line.slice(0, index), names);
      return (
        staysOwn(before, wasOwn, false) &&
        ownersOf(before).every((owner) => ownHeading.test(owner.replace(earlierField, '')))
      );
    });
    wasOwn = staysOwn(markSelf(line, names), wasOwn, true);
    return own.map(({ 0: whole, 1: label = '', index }) => ({
      label,
      value: line.slice(index + whole.length),
    }));
  });
}
