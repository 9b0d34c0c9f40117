import type { Block as ProseBlock, Inline, Prose } from '#shared/markdown/tree.ts';
import { proseFor } from '#main/campaign/audience/prose.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Block, Cell, Span, TextStyle } from '../layout/blocks.ts';
import { POINTS_PER_PIXEL } from '../layout/figures.ts';
import { imageOf } from './page-parts.ts';

type Picture = Extract<Inline, { type: 'picture' }>;

const EMPHASIS = { strong: { bold: true }, emphasis: { italic: true }, delete: { strike: true } };

function flatten(nodes: Inline[], style: TextStyle): (Span | Picture)[] {
  return nodes.flatMap((node): (Span | Picture)[] => {
    switch (node.type) {
      case 'text':
      case 'wikiLink':
        return [{ ...style, text: node.value }];
      case 'inlineCode':
        return [{ ...style, family: 'mono', text: node.value }];
      case 'strong':
      case 'emphasis':
      case 'delete':
        return flatten(node.children, { ...style, ...EMPHASIS[node.type] });
      case 'break':
        return ['\n'];
      case 'link': {
        // Paper cannot be clicked, so the address is spelled out.
        const [first] = node.children;
        const bare = first?.type === 'text' && node.url.endsWith(first.value);
        return [
          ...flatten(node.children, style),
          bare ? '' : { ...style, tone: 'muted', text: ` (${node.url})` },
        ];
      }
      case 'picture':
        return [node];
      case 'redaction':
        return [{ kind: 'redaction' }];
      case 'secret':
        return [
          { text: `[${node.label}: `, tone: 'alert' },
          ...flatten(node.children, style),
          { text: ']', tone: 'alert' },
        ];
    }
  });
}

/** A picture breaks its paragraph in two. */
function inlineBlocks(file: CampaignFile, nodes: Inline[], textBlock: (text: Span[]) => Block): Block[] {
  const blocks: Block[] = [];
  let spans: Span[] = [];
  function endText(): void {
    const blank = spans.every((span) =>
      typeof span === 'string' ? !span.trim() : 'text' in span && !span.text.trim(),
    );
    if (!blank) blocks.push(textBlock(spans));
    spans = [];
  }
  for (const part of flatten(nodes, {})) {
    if (typeof part === 'string' || !('hash' in part)) {
      spans.push(part);
      continue;
    }
    const image = imageOf(file, part.hash);
    if (image) {
      endText();
      blocks.push({ kind: 'picture', image, width: part.width ? part.width * POINTS_PER_PIXEL : undefined });
    } else spans.push({ text: `[${part.alt || 'missing picture'}]`, tone: 'muted' });
  }
  endText();
  return blocks;
}

function cellOf(file: CampaignFile, nodes: Inline[]): Cell {
  const blocks = inlineBlocks(file, nodes, (text) => ({ kind: 'text', text }));
  const [only] = blocks;
  return blocks.length > 1 || (only && only.kind !== 'text') ? { blocks } : (only?.text ?? '');
}

function blocksOf(file: CampaignFile, block: ProseBlock): Block[] {
  switch (block.type) {
    case 'paragraph':
      return inlineBlocks(file, block.children, (text) => ({ kind: 'text', text }));
    case 'heading': {
      const level = block.depth <= 2 ? 2 : 3;
      return inlineBlocks(file, block.children, (text) => ({
        kind: 'heading',
        level,
        ruled: block.depth === 1,
        text,
      }));
    }
    case 'blockquote':
      return [{ kind: 'box', bar: true, padding: 10, blocks: proseBlocks(file, block.children) }];
    case 'secretBlock': {
      const label: Block = {
        kind: 'text',
        text: block.label,
        keepWithNext: true,
        style: { size: 7.5, caps: true, bold: true, tone: 'alert' },
      };
      return [{ kind: 'box', shaded: true, blocks: [label, ...proseBlocks(file, block.children)] }];
    }
    case 'list': {
      const items = block.children.map(({ checked, children }) => ({
        blocks: proseBlocks(file, children),
        marker: checked === null ? undefined : [{ kind: 'tick', checked } as const],
      }));
      return [{ kind: 'list', items, start: block.ordered ? block.start : undefined }];
    }
    case 'code':
      return [
        {
          kind: 'box',
          shaded: true,
          blocks: [{ kind: 'text', text: block.value, style: { family: 'mono', size: 9 } }],
        },
      ];
    case 'thematicBreak':
      return [{ kind: 'rule', tone: 'hairline' }];
    case 'table': {
      const [head = [], ...body] = block.rows.map((row) => row.map((nodes) => cellOf(file, nodes)));
      const columns = block.align.map((align) => ({ align: align ?? undefined }));
      const header = head.some((cell) => cell !== '') ? head : undefined;
      return [{ kind: 'table', columns, header, rows: body, padding: 3 }];
    }
  }
}

/** Markdown as blocks. What it shows was settled when the tree was made, by `viewFor` or for the GM. */
export function proseBlocks(file: CampaignFile, prose: Prose): Block[] {
  return prose.flatMap((block) => blocksOf(file, block));
}

/** The GM's own text, secrets and all, for a page that stays behind the screen. */
export function gmBlocks(file: CampaignFile, text: string): Block[] {
  return proseBlocks(file, proseFor(file, 'gm', text));
}
