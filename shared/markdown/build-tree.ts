import type { Token } from 'markdown-it';
import { capitalised } from '../wording.ts';
import { isUnmarked, outlineOf, tokensOf, type Outline } from './tokens.ts';
import { plainText, type Block, type Inline, type ListItem, type Prose } from './tree.ts';
import { PICTURE_HASH } from './wiki-links.ts';

/** A piece of a paragraph: inline nodes, or blocks that interrupt it. */
export type Piece = Inline | { type: 'blocks'; blocks: Block[] };

/** Puts back what was taken out of the source before it was parsed. */
export interface Restorer {
  pieces(text: string): Piece[];
  /** For code and addresses, which hold only text. */
  plain(text: string): string;
  /** For a link whose address is not on the web, and so may name a record. */
  local(address: string, children: Inline[]): Inline[];
}

const SAFE_ADDRESS = /^(?:https?:\/\/|mailto:)[^\s\p{Co}]+$/iu;
/** The first line of a callout such as `> [!note] Title`. */
const CALLOUT = /^\[!([\w-]+)\][+-]? *([^\n]*)/;
const TASK = /^\[([ xX])\]\s+(?=\S)/;
const EMPHASIS = { strong: 'strong', em: 'emphasis', s: 'delete' } as const;
/** Emphasis within emphasis is read this deep. */
const DEEPEST = 10;
const SIDES = ['left', 'right', 'center'] as const;
const BREAK: Inline = { type: 'break' };

function asInline(piece: Piece): Inline[] {
  if (piece.type !== 'blocks') return [piece];
  return piece.blocks.map((block) =>
    block.type === 'secretBlock'
      ? { type: 'secret', label: block.label, children: [{ type: 'text', value: plainText([block]) }] }
      : { type: 'text', value: plainText([block]) },
  );
}

function inlines(pieces: Piece[]): Inline[] {
  return pieces.every((piece) => piece.type !== 'blocks') ? pieces : pieces.flatMap(asInline);
}

function isBlank(node: Inline | undefined): boolean {
  return node?.type === 'break' || (node?.type === 'text' && node.value.trim() === '');
}

function paragraphs(pieces: Piece[]): Block[] {
  const blocks: Block[] = [];
  let children: Inline[] = [];
  for (const piece of [...pieces, { type: 'blocks' as const, blocks: [] }]) {
    if (piece.type !== 'blocks') {
      if (children.length > 0 || !isBlank(piece)) children.push(piece);
      continue;
    }
    while (isBlank(children.at(-1))) children.pop();
    if (children.length > 0) blocks.push({ type: 'paragraph', children: [...children] });
    for (const block of piece.blocks) blocks.push(block);
    children = [];
  }
  return blocks;
}

function link(url: string, children: Inline[], restore: Restorer): Inline[] {
  return SAFE_ADDRESS.test(url) ? [{ type: 'link', url, children }] : restore.local(url, children);
}

/** What a pair of tokens makes of the nodes between them. */
function enclosed(opener: Token, children: Inline[], restore: Restorer): Inline[] {
  if (opener.type === 'link_open') return link(String(opener.attrGet('href')), children, restore);
  return [{ type: EMPHASIS[opener.tag as keyof typeof EMPHASIS], children }];
}

function wording({ type, children, content }: Token): string {
  if (type.endsWith('break')) return ' ';
  return children ? children.map(wording).join('') : content;
}

/**
 * Makes Muster's tree of some Markdown. A definition or footnote shows only through a reference to it.
 * Short lists of nodes are copied once complete, because one that has grown keeps room for sixteen more.
 */
export function buildTree(source: string, restore: Restorer): Prose {
  const { blocks, definitions } = outlineOf(source);
  const cited = new Map<string, number>();

  /** A line ends where the GM ended it. */
  function text(value: string): Piece[] {
    if (!value.includes('\n')) return restore.pieces(value);
    return value.split('\n').flatMap((line, at) => [...(at > 0 ? [BREAK] : []), ...restore.pieces(line)]);
  }

  function image(url: string, alt: string): Inline[] {
    if (PICTURE_HASH.test(url)) return [{ type: 'picture', hash: url, alt: restore.plain(alt), width: null }];
    return link(url, [{ type: 'text', value: restore.plain(alt) || 'picture' }], restore);
  }

  function leaf(token: Token): Piece[] {
    const { type, content } = token;
    switch (type) {
      case 'html_inline':
        return /^<br\s*\/?>$/i.test(content) ? [BREAK] : text(content);
      case 'code_inline':
        return [{ type: 'inlineCode', value: restore.plain(content) }];
      case 'softbreak':
      case 'hardbreak':
        return [BREAK];
      case 'image':
        return image(String(token.attrGet('src')), wording(token));
      case 'citation':
        if (!cited.has(content)) cited.set(content, cited.size + 1);
        return [{ type: 'text', value: `[${cited.get(content)}]` }];
      default:
        return text(content);
    }
  }

  function phrases(typed: string): Piece[] {
    if (isUnmarked(typed)) return restore.pieces(typed);
    const pieces: Piece[] = [];
    const open: { opener: Token; from: number }[] = [];
    let depth = 0;
    for (const token of tokensOf(typed, definitions)) {
      if (token.nesting > 0) depth++;
      let found: Piece[] = [];
      if (token.nesting === 0) found = leaf(token);
      else if (depth > DEEPEST) found = text(token.tag in EMPHASIS ? token.markup : '');
      else if (token.nesting > 0) open.push({ opener: token, from: pieces.length });
      else {
        const { opener = token, from = 0 } = open.pop() ?? {};
        found = enclosed(opener, inlines(pieces.splice(from)), restore);
      }
      if (token.nesting < 0) depth--;
      for (const piece of found) pieces.push(piece);
    }
    return pieces;
  }

  function quoted(nodes: Outline[]): Block[] {
    const [first, ...others] = nodes;
    const callout = first?.type === 'paragraph' && CALLOUT.exec(first.text);
    if (!callout) return nodes.flatMap(block);
    const [header, kind = '', title] = callout;
    const heading: Inline = { type: 'strong', children: inlines(phrases(title || capitalised(kind))) };
    return [...paragraphs([heading, ...phrases(first.text.slice(header.length))]), ...others.flatMap(block)];
  }

  function item({ children }: Outline): ListItem {
    const [first] = children;
    const task = first?.type === 'paragraph' && TASK.exec(first.text);
    const nodes = task ? children.with(0, { ...first, text: first.text.slice(task[0].length) }) : children;
    return { checked: task ? task[1] !== ' ' : null, children: [...nodes.flatMap(block)] };
  }

  function block(node: Outline): Block[] {
    switch (node.type) {
      case 'paragraph':
        return paragraphs(phrases(node.text));
      case 'html_block':
        return paragraphs(text(node.text));
      case 'heading': {
        const children = inlines(phrases(node.text));
        return children.length > 0 ? [{ type: 'heading', depth: node.number as 1, children }] : [];
      }
      case 'blockquote': {
        const children = [...quoted(node.children)];
        return children.length > 0 ? [{ type: 'blockquote', children }] : [];
      }
      case 'bullet_list':
      case 'ordered_list': {
        // An item that held only a secret must not leave its bullet behind.
        const children = node.children.map(item).filter((each) => each.children.length > 0);
        const list = { ordered: node.type === 'ordered_list', start: node.number, children };
        return children.length > 0 ? [{ type: 'list', ...list }] : [];
      }
      case 'table': {
        const align = (node.align ?? []).map((style) => SIDES.find((side) => style.endsWith(side)) ?? null);
        const rows = (node.rows ?? []).map((row) => row.map((cell) => inlines(phrases(cell))));
        return [{ type: 'table', align, rows }];
      }
      case 'fence':
      case 'code_block':
        return [{ type: 'code', value: restore.plain(node.text.replace(/\n$/, '')) }];
      case 'hr':
        return [{ type: 'thematicBreak' }];
      default:
        return [];
    }
  }

  const prose = blocks.flatMap(block);
  if (cited.size === 0) return prose;
  const notes = [...cited.keys()].map((name) => ({
    checked: null,
    children: definitions.footnotes.get(name)?.flatMap(block) ?? [],
  }));
  return [...prose, { type: 'thematicBreak' }, { type: 'list', ordered: true, start: 1, children: notes }];
}
