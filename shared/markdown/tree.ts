import type { RecordRef } from '../records.ts';

/**
 * Markdown as screen, print and export see it: the nodes of mdast that Muster shows, and its own.
 * There is no HTML node and no remote picture, so nothing that draws a tree can run or fetch anything.
 */
export type Prose = Block[];

export type Block =
  | { type: 'paragraph'; children: Inline[] }
  | { type: 'heading'; depth: 1 | 2 | 3 | 4 | 5 | 6; children: Inline[] }
  | { type: 'blockquote'; children: Block[] }
  | { type: 'list'; ordered: boolean; start: number; children: ListItem[] }
  | { type: 'code'; value: string }
  | { type: 'thematicBreak' }
  /** The first row is the heading. Every row has as many cells as `align`. */
  | { type: 'table'; align: ('left' | 'right' | 'center' | null)[]; rows: Inline[][][] }
  /** Only in the GM's tree. */
  | { type: 'secretBlock'; label: string; children: Block[] };

export interface ListItem {
  /** Null unless it is a task. */
  checked: boolean | null;
  children: Block[];
}

export type Inline =
  | { type: 'text' | 'inlineCode'; value: string }
  | { type: 'strong' | 'emphasis' | 'delete'; children: Inline[] }
  | { type: 'break' }
  /** Always http, https or mailto. */
  | { type: 'link'; url: string; children: Inline[] }
  /** `to` is null when nothing has that name, which happens only in the GM's tree. */
  | { type: 'wikiLink'; value: string; target: string; to: RecordRef | null }
  /** `width` is in CSS pixels, when the text asks for one. */
  | { type: 'picture'; hash: string; alt: string; width: number | null }
  /** A black bar. It holds nothing, so its width can tell nothing. */
  | { type: 'redaction' }
  /** Only in the GM's tree. */
  | { type: 'secret'; label: string; children: Inline[] };

/** A redaction where only plain text can go. */
export const BAR = '██████';

export function inlineText(nodes: Inline[]): string {
  return nodes
    .map((node) => {
      if ('value' in node) return node.value;
      if ('children' in node) return inlineText(node.children);
      return { break: '\n', picture: '', redaction: BAR }[node.type];
    })
    .join('');
}

/** The words of a tree, a line for each block. */
export function plainText(prose: Prose): string {
  return prose.map(blockText).join('\n');
}

function blockText(block: Block): string {
  switch (block.type) {
    case 'paragraph':
    case 'heading':
      return inlineText(block.children);
    case 'blockquote':
    case 'secretBlock':
      return plainText(block.children);
    case 'list':
      return block.children.map((item) => plainText(item.children)).join('\n');
    case 'table':
      return block.rows.map((row) => row.map(inlineText).join('\t')).join('\n');
    case 'code':
      return block.value;
    case 'thematicBreak':
      return '';
  }
}

/** Every inline node of a tree, at any depth, in reading order. */
export function inlinesOf(prose: Prose): Inline[] {
  const within = (node: Inline): Inline[] =>
    'children' in node ? [node, ...node.children.flatMap(within)] : [node];
  return prose.flatMap((block) => {
    if (block.type === 'paragraph' || block.type === 'heading') return block.children.flatMap(within);
    if (block.type === 'table') return block.rows.flat(2).flatMap(within);
    if (block.type === 'list') return block.children.flatMap((item) => inlinesOf(item.children));
    return 'children' in block ? inlinesOf(block.children) : [];
  });
}
