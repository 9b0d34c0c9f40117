import type { BlockContent, Literal, PhrasingContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { BAR, type Block, type Inline, type Prose } from '#shared/markdown/tree.ts';
import type { RecordKey } from '#shared/records.ts';
import { inStretches, writeStretch } from './stretches.ts';

/** Written exactly as it is. Were it HTML, the writer would not let it begin a line. */
interface Verbatim extends Literal {
  type: 'verbatim';
}

declare module 'mdast' {
  interface PhrasingContentMap {
    verbatim: Verbatim;
  }
  interface RootContentMap {
    verbatim: Verbatim;
  }
}

/** Writes links and pictures as a folder knows them. Each gives null for what is not in the folder. */
export interface Linker {
  link(to: RecordKey, wording: string): string | null;
  picture(picture: { hash: string; alt: string; width: number | null }): string | null;
}

/** In a table a link's bar must not end the cell. */
function verbatim(value: string | null, inTable: boolean): PhrasingContent | null {
  return value === null ? null : { type: 'verbatim', value: inTable ? value.replaceAll('|', '\\|') : value };
}

/** Here and in `blocks` the list is copied, because one that has grown keeps room for sixteen more. */
function phrasing(nodes: Inline[], linker: Linker, inTable = false): PhrasingContent[] {
  const written = nodes.flatMap((node): PhrasingContent | PhrasingContent[] => {
    switch (node.type) {
      case 'wikiLink':
        return (
          verbatim(node.to && linker.link(node.to, node.value), inTable) ?? {
            type: 'text',
            value: node.value,
          }
        );
      case 'picture':
        return verbatim(linker.picture(node), inTable) ?? [];
      case 'redaction':
        return { type: 'text', value: BAR };
      case 'secret':
        return [];
      default:
        return (
          'children' in node ? { ...node, children: phrasing(node.children, linker, inTable) } : node
        ) as PhrasingContent;
    }
  });
  return inStretches(written.slice());
}

function blocks(prose: Prose, linker: Linker): BlockContent[] {
  const written = prose.flatMap((block: Block): BlockContent | [] => {
    switch (block.type) {
      case 'paragraph':
      case 'heading':
        return { ...block, children: phrasing(block.children, linker) };
      case 'blockquote':
        return { ...block, children: blocks(block.children, linker) };
      case 'list': {
        const items = block.children.map(({ checked, children }) => ({
          type: 'listItem' as const,
          checked,
          spread: false,
          children: blocks(children, linker),
        }));
        return { ...block, spread: false, children: items };
      }
      case 'table': {
        const cell = (nodes: Inline[]) => ({
          type: 'tableCell' as const,
          children: phrasing(nodes, linker, true),
        });
        return {
          type: 'table',
          align: block.align,
          children: block.rows.map((row) => ({ type: 'tableRow', children: row.map(cell) })),
        };
      }
      case 'secretBlock':
        return [];
      default:
        return block;
    }
  });
  return written.slice();
}

const OPTIONS = {
  bullet: '-' as const,
  handlers: { stretch: writeStretch, verbatim: ({ value }: Verbatim) => value },
  extensions: [gfmToMarkdown({ tablePipeAlign: false })],
};

/** A tree as Markdown again. It is for trees that players may see, so it writes no secret. */
export function markdownOf(prose: Prose, linker: Linker): string {
  return toMarkdown({ type: 'root', children: blocks(prose, linker) }, OPTIONS).trimEnd();
}
