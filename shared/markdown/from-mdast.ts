import type { Nodes, PhrasingContent, Root, RootContent } from 'mdast';
import { capitalised } from '../wording.ts';
import { plainText, type Block, type Inline, type Prose } from './tree.ts';
import { PICTURE_HASH } from './wiki-links.ts';

/** A piece of a paragraph: inline nodes, or blocks that interrupt it. */
export type Piece = Inline | { type: 'blocks'; blocks: Block[] };

/** Puts back what was taken out of the source before it was parsed. */
export interface Restorer {
  pieces(text: string): Piece[];
  /** For code and addresses, which hold only text. */
  plain(text: string): string;
}

const SAFE_ADDRESS = /^(?:https?:\/\/|mailto:)[^\s\p{Co}]+$/iu;
/** The first line of a callout such as `> [!note] Title`. */
const CALLOUT = /^\[!([\w-]+)\][+-]? *([^\n]*)/;

function descendants(node: Nodes): Nodes[] {
  return 'children' in node ? [node, ...node.children.flatMap(descendants)] : [node];
}

function asInline(piece: Piece): Inline[] {
  if (piece.type !== 'blocks') return [piece];
  return piece.blocks.map((block) =>
    block.type === 'secretBlock'
      ? { type: 'secret', label: block.label, children: [{ type: 'text', value: plainText([block]) }] }
      : { type: 'text', value: plainText([block]) },
  );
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
    if (children.length > 0) blocks.push({ type: 'paragraph', children });
    blocks.push(...piece.blocks);
    children = [];
  }
  return blocks;
}

/** Narrows mdast to Muster's tree. A definition or footnote shows only through a reference to it. */
export function fromMdast(root: Root, restore: Restorer): Prose {
  const all = descendants(root);
  const addresses = new Map(
    all.filter((node) => node.type === 'definition').map((d) => [d.identifier, d.url]),
  );
  const footnotes = new Map(
    all.filter((node) => node.type === 'footnoteDefinition').map((note) => [note.identifier, note.children]),
  );
  const cited: string[] = [];

  /** A line ends where the GM ended it. */
  function text(value: string): Piece[] {
    return value
      .split('\n')
      .flatMap((line, at): Piece[] => [
        ...(at > 0 ? [{ type: 'break' as const }] : []),
        ...restore.pieces(line),
      ]);
  }

  function link(url: string, children: Inline[]): Inline[] {
    return SAFE_ADDRESS.test(url) ? [{ type: 'link', url, children }] : children;
  }

  function image(url: string, alt: string): Inline[] {
    if (PICTURE_HASH.test(url)) return [{ type: 'picture', hash: url, alt: restore.plain(alt), width: null }];
    return link(url, [{ type: 'text', value: restore.plain(alt) || 'picture' }]);
  }

  function phrase(node: PhrasingContent): Piece[] {
    switch (node.type) {
      case 'text':
        return text(node.value);
      case 'html':
        return /^<br\s*\/?>$/i.test(node.value) ? [{ type: 'break' }] : text(node.value);
      case 'inlineCode':
        return [{ type: 'inlineCode', value: restore.plain(node.value) }];
      case 'break':
        return [{ type: 'break' }];
      case 'link':
        return link(node.url, inlines(node.children));
      case 'linkReference':
        return link(addresses.get(node.identifier) ?? '', inlines(node.children));
      case 'image':
        return image(node.url, node.alt ?? '');
      case 'imageReference':
        return image(addresses.get(node.identifier) ?? '', node.alt ?? '');
      case 'footnoteReference':
        if (!cited.includes(node.identifier)) cited.push(node.identifier);
        return [{ type: 'text', value: `[${cited.indexOf(node.identifier) + 1}]` }];
      default:
        return [{ type: node.type, children: inlines(node.children) }];
    }
  }

  function inlines(nodes: PhrasingContent[]): Inline[] {
    return nodes.flatMap(phrase).flatMap(asInline);
  }

  function quoted(nodes: RootContent[]): Block[] {
    const [first, ...others] = nodes;
    const [lead, ...rest] = first?.type === 'paragraph' ? first.children : [];
    const callout = lead?.type === 'text' && CALLOUT.exec(lead.value);
    if (!callout) return nodes.flatMap(block);
    const [header, kind = '', title] = callout;
    const heading = title || capitalised(kind);
    const children: PhrasingContent[] = [
      { type: 'strong', children: [{ type: 'text', value: heading }] },
      { type: 'text', value: lead.value.slice(header.length) },
      ...rest,
    ];
    return [{ type: 'paragraph' as const, children }, ...others].flatMap(block);
  }

  function block(node: RootContent): Block[] {
    switch (node.type) {
      case 'paragraph':
        return paragraphs(node.children.flatMap(phrase));
      case 'html':
        return paragraphs(text(node.value));
      case 'heading': {
        const children = inlines(node.children);
        return children.length > 0 ? [{ type: 'heading', depth: node.depth, children }] : [];
      }
      case 'blockquote': {
        const children = quoted(node.children);
        return children.length > 0 ? [{ type: 'blockquote', children }] : [];
      }
      case 'list': {
        // An item that held only a secret must not leave its bullet behind.
        const children = node.children
          .map((item) => ({ checked: item.checked ?? null, children: item.children.flatMap(block) }))
          .filter((item) => item.children.length > 0);
        const list = { ordered: node.ordered ?? false, start: node.start ?? 1, children };
        return children.length > 0 ? [{ type: 'list', ...list }] : [];
      }
      case 'table': {
        const align = node.align ?? [];
        const rows = node.children.map((row) =>
          align.map((_, at) => inlines(row.children[at]?.children ?? [])),
        );
        return [{ type: 'table', align, rows }];
      }
      case 'code':
        return [{ type: 'code', value: restore.plain(node.value) }];
      case 'thematicBreak':
        return [{ type: 'thematicBreak' }];
      default:
        return [];
    }
  }

  const prose = root.children.flatMap(block);
  if (cited.length === 0) return prose;
  const notes = cited.map((id) => ({ checked: null, children: footnotes.get(id)?.flatMap(block) ?? [] }));
  return [...prose, { type: 'thematicBreak' }, { type: 'list', ordered: true, start: 1, children: notes }];
}
