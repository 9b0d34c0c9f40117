import type { Block, Cell, PrintDocument, Span } from '#main/print/layout/blocks.ts';

export const SHEET_CSS = `@page{size:A4;margin:36pt}body{margin:0;font:9pt/1.3 sans}section{break-after:page}
h1,h2{margin:0;font:normal 28pt display}h2{display:flex;justify-content:space-between;margin-top:10pt;font-size:10.8pt;text-transform:uppercase;border-bottom:.8pt solid}
p{margin:3pt 0}small{font-size:7.5pt}table{width:100%;border-spacing:0}td,.line{padding:1.4pt 3pt 1.4pt 0;border-bottom:.5pt solid #bbb}
.line{height:10pt}.row{display:flex;gap:16pt}.muted{color:#555}.box{border:.8pt solid;padding:5pt}i{display:inline-block;width:7pt;height:7pt;border:.7pt solid}`;

function spanHtml(span: Span): string {
  if (typeof span === 'string') return span.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  if (!('text' in span)) return span.kind === 'tick' ? '<i></i>' : '________';
  const tag = span.bold ? 'b' : span.small ? 'small' : 'span';
  return `<${tag}${span.tone ? ' class=muted' : ''}>${spanHtml(span.text)}</${tag}>`;
}

function cellHtml(cell: Cell): string {
  return typeof cell === 'string'
    ? spanHtml(cell)
    : Array.isArray(cell)
      ? cell.map(spanHtml).join('')
      : blocksHtml(cell.blocks);
}

function blockHtml(block: Block): string {
  switch (block.kind) {
    case 'text':
      return `<p>${cellHtml(block.text)}</p>`;
    case 'heading':
      return block.level === 1
        ? `<h1>${cellHtml(block.text)}</h1>`
        : `<h2>${cellHtml(block.text)}<span>${block.aside ?? ''}</span></h2>`;
    case 'table': {
      const rows = block.header ? [block.header, ...block.rows] : block.rows;
      return `<table>${rows.map((row) => `<tr>${row.map((cell) => `<td>${cellHtml(cell)}`).join('')}`).join('')}</table>`;
    }
    case 'row':
      return `<div class=row>${block.cells.map(({ blocks, width }) => `<div style="flex:${width ? `0 0 ${width}pt` : 1}">${blocksHtml(blocks)}</div>`).join('')}</div>`;
    case 'columns':
      return `<div style="columns:${block.count}">${blocksHtml(block.blocks)}</div>`;
    case 'box':
      return `<div class=box>${blocksHtml(block.blocks)}</div>`;
    case 'onePage':
      return blocksHtml([...block.blocks, ...(block.tail ?? [])]);
    case 'rule':
      return '<hr>';
    case 'lines':
      return '<div class=line></div>'.repeat(block.count);
    case 'remainder':
      // HTML cannot fill what is left of a page, so Chromium is spared the lines for notes.
      return '';
    default:
      throw new Error(`A sheet's ${block.kind} has no HTML, so Chromium would be printing less.`);
  }
}

function blocksHtml(blocks: Block[]): string {
  return blocks.map(blockHtml).join('');
}

/** The same content as a sheet, for Chromium to print. */
export function htmlOf({ sections }: PrintDocument): string {
  return sections
    .map(({ blocks, footer }) => `<section>${blocksHtml(blocks)}<small>${spanHtml(footer)}</small></section>`)
    .join('');
}
