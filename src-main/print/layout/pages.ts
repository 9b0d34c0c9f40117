import type { Paper } from '#shared/print.ts';
import { eachOf, type Work } from '#shared/work.ts';
import type { Face } from '../fonts/faces.ts';
import { graphemesOf, Typesetter } from '../fonts/shaping.ts';
import type { PrintDocument, Section } from './blocks.ts';
import { bookmarksOf, type Bookmark, type Mark, type Page } from './marks.ts';
import { measuring } from './measure.ts';
import { paragraph } from './paragraph.ts';
import { drawStrips, paginate, type Frame } from './strips.ts';
import { Tally } from './tally.ts';

const PAPER_SIZES: Record<Paper, [number, number]> = { a4: [595.28, 841.89], letter: [612, 792] };
const MARGIN = 36;
/** Inside the bottom margin, and clear of the quarter inch that printers cannot reach. */
const FOOTER_RISE = 31;
const FOOTER_STYLE = { size: 7, tone: 'muted' } as const;
const PAGE_NUMBER_WIDTH = 50;

export interface Layout {
  pages: Page[];
  /** The characters that no font has, each of which prints as a box. */
  missing: string[];
}

function* sectionPages(
  section: Section,
  index: number,
  paper: Paper,
  shared: Pick<Frame, 'typesetter' | 'bookmarks'>,
): Work<Page[]> {
  const [short, long] = PAPER_SIZES[paper];
  const [width, height] = section.landscape ? [long, short] : [short, long];
  const margin = Math.max(MARGIN, section.margin ?? 0);
  const frame = {
    ...shared,
    tally: new Tally(section.bookmark ? `“${section.bookmark}”` : 'This'),
    width: width - 2 * margin,
    height: height - 2 * margin,
    style: section.style ?? {},
  };
  const pages: Page[] = [];
  for (const strips of paginate(yield* measuring(section.blocks, frame), frame.height)) {
    const marks: Mark[] = [];
    drawStrips(strips, margin, margin, marks);
    if (marks.some((mark) => mark.width > 0))
      pages.push({ width, height, margin, section: index, marks, footer: [] });
    yield;
  }
  if (section.bookmark) {
    pages[0]?.marks.unshift({
      kind: 'bookmark',
      title: section.bookmark,
      level: 0,
      x: margin,
      y: margin,
      width: 0,
      height: 0,
    });
  }
  return pages;
}

function withBlankBacks(sections: Section[], parts: Page[][]): Page[] {
  const pages: Page[] = [];
  for (const [index, part] of parts.entries()) {
    const { ownLeaf, follows, cutUp } = sections[index] ?? {};
    for (const page of part) {
      const last = pages.at(-1);
      const apart =
        page === part[0] ? !follows && (ownLeaf || sections[last?.section ?? 0]?.ownLeaf) : ownLeaf && cutUp;
      if (last && apart && pages.length % 2 === 1) pages.push({ ...last, marks: [], footer: [] });
      pages.push(page);
    }
  }
  return pages;
}

function addFooter(page: Page, text: string, number: string, typesetter: Typesetter): void {
  const width = page.width - 2 * page.margin;
  const frame = {
    width,
    height: FOOTER_RISE,
    style: FOOTER_STYLE,
    typesetter,
    tally: new Tally('A footer'),
    bookmarks: () => [],
  };
  const beside = { ...frame, width: width - PAGE_NUMBER_WIDTH };
  // A footer only repeats what the page says, so a long one is shortened.
  let lines = paragraph(text, beside);
  for (let kept = 160; lines.length > 1; kept -= 10) {
    lines = paragraph(`${graphemesOf(text.replace(/\s+/g, ' ')).slice(0, kept).join('')}…`, beside);
  }
  for (const strips of [lines, paragraph(number, frame, undefined, 'right')]) {
    drawStrips(strips, page.margin, page.height - FOOTER_RISE, page.footer);
  }
}

/** Measures a document and cuts it into pages. `addedFaces` are tried for whatever the built-in fonts lack. */
export function* layOut(
  { sections, book }: PrintDocument,
  paper: Paper,
  addedFaces: Face[] = [],
): Work<Layout> {
  const typesetter = new Typesetter(addedFaces);
  const withContents = new Set<number>();
  let known: Bookmark[] = [];
  function lay(section: Section, index: number): Work<Page[]> {
    function bookmarks(): Bookmark[] {
      withContents.add(index);
      return known;
    }
    return sectionPages(section, index, paper, { typesetter, bookmarks });
  }
  const parts = yield* eachOf('Laying out the pages', sections, lay);
  // Contents take two more passes: one finds how long they are, and the next what that did to the page numbers.
  for (let pass = 0; pass < 2 && withContents.size > 0; pass++) {
    known = bookmarksOf(withBlankBacks(sections, parts));
    for (const [index, section] of sections.entries())
      if (withContents.has(index)) parts[index] = yield* lay(section, index);
  }
  const pages = withBlankBacks(sections, parts);
  for (const [index, page] of pages.entries()) {
    const among = book ? pages : (parts[page.section] ?? []);
    const number = `${(book ? index : among.indexOf(page)) + 1} / ${among.length}`;
    if (page.marks.length > 0) addFooter(page, sections[page.section]?.footer ?? '', number, typesetter);
    yield;
  }
  return { pages, missing: [...typesetter.missing] };
}
