import MarkdownIt, { type Env, type StateBlock, type StateInline, type Token } from 'markdown-it';

/** Quotations and lists within each other are read this deep, where a list and its item count one each. */
const DEEPEST = 40;
/** Each takes hundreds of bytes for two typed. After this many within others, only the outermost is read. */
const MOST_NESTED = 100_000;
const MOST_LAZY_RUNS = 20;
const FOOTNOTE = /\[\^([^\s[\]]{1,200})\](:[ \t]*)?/y;
const MARK = String.raw`*_~[<\\&@:\n${'`'}`;
/**
 * A paragraph is read 2,000 marks at a time, and on to the end of that line or word.
 * The parser holds some hundreds of bytes for each mark until it has finished.
 */
const STRETCH = new RegExp(
  String.raw`(?=[^])(?:[^${MARK}]*(?:[${MARK}]|$)){1,2000}(?:[^\n]{0,2000}(?:\n|$)|\S{0,200}(?=\s))?`,
  'g',
);
/** Words and numbers alone, as most cells of a table are. */
const UNMARKED = new RegExp(String.raw`^(?![^]*www\.)[^${MARK}]*$`, 'i');

/** A block as it was typed, with its inline marks still unread. */
export interface Outline {
  /** The parser's name for it: `paragraph`, `bullet_list`, `fence`. */
  type: string;
  text: string;
  /** A heading's depth, or a list's first number. */
  number: number;
  children: Outline[];
  /** A table's, with the heading first. */
  rows?: string[][];
  align?: string[];
}

/** What a text defines, for any part of it to refer to. */
export interface Definitions extends Env {
  footnotes: Map<string, Outline[]>;
  /** An address is repeated wherever it is referred to, and its copies may come to this many more characters. */
  addressRoom: number;
}

function footnoteAt(source: string, at: number): RegExpExecArray | null {
  FOOTNOTE.lastIndex = at;
  return FOOTNOTE.exec(source);
}

function lineStart(state: StateBlock, line: number): number {
  return (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
}

/** `[^name]: text`, which goes on through the indented lines below it. */
function footnote(state: StateBlock, line: number, end: number, silent: boolean): boolean {
  const [whole = '', name = '', colon] = footnoteAt(state.src, lineStart(state, line)) ?? [];
  const [start = 0, shift = 0, indent = 0] = [state.bMarks[line], state.tShift[line], state.sCount[line]];
  if (!colon || indent - state.blkIndent >= 4) return false;
  if (silent) return true;
  state.push('footnote_open', '', 1).content = name.toLowerCase();
  [state.bMarks[line], state.tShift[line]] = [start + shift + whole.length, 0];
  state.sCount[line] = state.blkIndent += 4;
  state.md.block.tokenize(state, line, end);
  state.blkIndent -= 4;
  [state.bMarks[line], state.tShift[line], state.sCount[line]] = [start, shift, indent];
  state.push('footnote_close', '', -1);
  return true;
}

function citation(state: StateInline, silent: boolean): boolean {
  const name = state.src[state.pos] === '[' && footnoteAt(state.src, state.pos)?.[1];
  if (!name || !(state.env as Definitions).footnotes.has(name.toLowerCase())) return false;
  if (!silent) state.push('citation', '', 0).content = name.toLowerCase();
  state.pos += `[^${name}]`.length;
  return true;
}

/** The parser would drop what lies past its own limit, so just short of that each line is a paragraph. */
function tooDeep(state: StateBlock, line: number): boolean {
  if (state.level < ((state as OutlineState).nested > MOST_NESTED ? 1 : DEEPEST)) return false;
  state.push('paragraph', '', 0).content = state.src.slice(lineStart(state, line), state.eMarks[line]);
  state.line = line + 1;
  return true;
}

/**
 * The parser looks for a quotation's end past every line that lacks its `>`, and again from each place where it
 * proves to have ended. So it ends after so many runs of such lines, and another begins.
 */
function tooLazy(state: StateBlock, line: number, _end: number, silent: boolean): boolean {
  const outline = state as OutlineState;
  if (!silent) outline.lazyRuns = 0;
  const beginsRun = silent && state.parentType === 'blockquote' && (state.sCount[line - 1] ?? 0) >= 0;
  return beginsRun && ++outline.lazyRuns > MOST_LAZY_RUNS;
}

const parser = new MarkdownIt({ html: true, linkify: true, maxNesting: DEEPEST + 2 });
parser.block.ruler.before('table', 'too_deep', tooDeep);
parser.block.ruler.before('blockquote', 'too_lazy', tooLazy, { alt: ['blockquote'] });
parser.block.ruler.before('reference', 'footnote', footnote, { alt: ['paragraph', 'reference'] });
parser.inline.ruler.before('link', 'citation', citation);
// Addresses stay as typed. Which of them may be links is settled when the tree is made.
parser.normalizeLink = parser.normalizeLinkText = (address) => address;
// `rope@1.50` is a price, and no one's mail.
parser.validateLink = (address) => !/^mailto:.*\.\d+$/.test(address);
parser.linkify.add('www.', {
  validate: (text, at, linkify) =>
    Math.max(0, linkify.testSchemaAt(`//${text.slice(at, at + 2000)}`, 'http:', 0) - 2),
  normalize(match) {
    match.url = `http://${match.url}`;
  },
});

/** Gathers tokens into blocks as they come, since those of a long table or list would fill the memory. */
class OutlineState extends parser.block.State {
  readonly root: Outline = { type: 'root', text: '', number: 0, children: [] };
  lazyRuns = 0;
  nested = 0;
  readonly #open = [this.root];
  #cells: string[] = [];

  override push(...token: Parameters<StateBlock['push']>): Token {
    this.gather();
    return super.push(...token);
  }

  /** A token is complete only once the next is begun. */
  gather(): void {
    const token = this.tokens.pop();
    const parent = this.#open.at(-1);
    if (!token || !parent) return;
    if (parent.rows && token.type !== 'table_close') {
      if (token.type === 'inline') this.#cells.push(token.content);
      if (token.type === 'th_open') parent.align?.push(String(token.attrGet('style')));
      if (token.type === 'tr_close') parent.rows.push(this.#cells.splice(0));
    } else if (token.type === 'inline') parent.text = token.content;
    else if (token.nesting < 0) {
      // A copy has no spare room.
      parent.children = [...parent.children];
      this.#open.pop();
    } else this.#begin(token, parent);
  }

  #begin(token: Token, parent: Outline): void {
    const type = token.type.replace('_open', '');
    const number = Number(type === 'heading' ? token.tag.slice(1) : (token.attrGet('start') ?? 1));
    const block: Outline = { type, text: token.content, number, children: [] };
    const { footnotes } = this.env as Definitions;
    if (parent !== this.root && /_list|blockquote/.test(type)) this.nested++;
    if (type === 'table') Object.assign(block, { rows: [], align: [] });
    if (type === 'footnote') footnotes.set(block.text, block.children);
    else parent.children.push(block);
    if (token.nesting > 0) this.#open.push(block);
  }
}

/** The blocks of a text whose lines end in `\n`. */
export function outlineOf(source: string): { blocks: Outline[]; definitions: Definitions } {
  // The parser fills out short rows with this many cells in all, and then reads such a row as a paragraph.
  const tableCellBudget = Math.min(source.length, 100_000);
  const definitions = { footnotes: new Map(), addressRoom: 10 * source.length, tableCellBudget };
  const state = new OutlineState(
    source.replace(/^\ufeff/, '').replaceAll('\0', '\ufffd'),
    parser,
    definitions,
    [],
  );
  parser.block.tokenize(state, 0, state.lineMax);
  state.gather();
  return { blocks: state.root.children, definitions };
}

export function isUnmarked(text: string): boolean {
  return UNMARKED.test(text);
}

/** The inline tokens of a block's text. */
export function* tokensOf(text: string, definitions: Definitions): Generator<Token> {
  for (const [stretch] of text.matchAll(STRETCH)) {
    for (const token of parser.parseInline(stretch, definitions)[0]?.children ?? []) {
      const address = token.attrs?.[0];
      if (address && (definitions.addressRoom -= String(address[1]).length) < 0) address[1] = '';
      yield token;
    }
  }
}
