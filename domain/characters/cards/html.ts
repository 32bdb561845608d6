import { Parser } from 'htmlparser2';

const blocks = new Set(
  'article aside blockquote br center dd details div dl dt figcaption figure footer h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table tr ul'.split(
    ' ',
  ),
);
const unseen = new Set('audio head iframe rp rt script style svg template title video'.split(' '));
const inline =
  'a abbr b big body button cite code del em font html i img input ins label link mark marquee meta q ruby s small source span strike strong sub sup tbody td tfoot th thead u';
const elements = new Set([...blocks, ...unseen, ...inline.split(' ')]);

const markup = /<[a-z!/]|&#?\w+;/i;
const bracket = /<(?:!--|!doctype|(\/?)([a-z][\w-]{0,40})(\s[^<>]*)?\/?>)?/gi;
const mostTags = 2000;

/** `<USER>`, `<Dune>`, `<A Tale of Two Cities>` and `a < b` are text. A tag of the author's own, in a pair, labels what it holds. */
function onlyRealTags(text: string): string {
  const closed = new Set(text.toLowerCase().match(/(?<=<\/)[a-z][\w-]*(?=>)/g));
  let tagsLeft = mostTags;
  return text.replace(bracket, (tag, slash?: string, written?: string, attributes: string = '') => {
    if (written === undefined) return tag === '<' ? '&lt;' : tag;
    const name = written.toLowerCase();
    if (!elements.has(name) && closed.has(name)) return slash ? '' : `${written}: `;
    const isTag =
      attributes.includes('=') || closed.has(name) || (elements.has(name) && !/\w/.test(attributes));
    if (!isTag) return `&lt;${tag.slice(1)}`;
    return tagsLeft-- > 0 ? tag : '';
  });
}

/** The words that a browser would show, with the text's own line breaks. */
export function withoutHtml(text: string): string {
  if (!markup.test(text)) return text;
  let [words, hidden, gap] = ['', 0, ''];
  function edge(name: string, step: number): void {
    if (unseen.has(name)) hidden += step;
    else if (blocks.has(name)) gap = '\n';
    else if (name === 'td' || name === 'th') gap ||= ' ';
  }
  new Parser({
    onopentagname: (name) => edge(name, 1),
    onclosetag: (name) => edge(name, -1),
    ontext(piece): void {
      if (hidden > 0) return;
      words += piece.startsWith('\n') || (gap && words.endsWith('\n')) ? piece : gap + piece;
      gap = '';
    },
  }).end(onlyRealTags(text));
  return words;
}
