interface Names {
  own: string;
  /** The user, and everyone else in the scene. */
  others: string[];
}

const standIns = ['user', '{{user}}', '사용자', '유저', 'ユーザー', '用户', '使用者'];
const decoration = /[*_[\]\s]/g;
const longestLabel = 100;
const label = /^([^:：\n]{1,60})[:：](?:\*\*|__)? ?/;

function bare(text: string): string {
  return text.replace(decoration, '').toLowerCase();
}

/**
 * A reply up to the line where the model starts to write someone else's part, without its own name in front.
 * While `writing`, a last line that may yet become such a label is held back, so the result only ever grows.
 */
export function ownWords(
  raw: string,
  names: Names,
  writing: boolean,
): { text: string; overstepped: boolean } {
  const own = bare(names.own);
  const others = [...names.others, ...standIns].map(bare).filter((name) => name && name !== own);
  const lines = raw.split('\n');
  const kept: string[] = [];
  for (const [index, line] of lines.entries()) {
    const [prefix = '', name = ''] = label.exec(line) ?? [];
    if (others.includes(bare(name))) return { text: kept.join('\n'), overstepped: true };
    const start = bare(line.slice(0, longestLabel)).replace(/[:：]$/, '');
    const undecided = [own, ...others].some((candidate) => candidate.startsWith(start));
    if (writing && index === lines.length - 1 && undecided) break;
    kept.push(prefix && bare(name) === own ? line.slice(prefix.length) : line);
  }
  return { text: kept.join('\n'), overstepped: false };
}
