import { finish } from '#shared/work.ts';
import { layOut } from '#main/print/layout/pages.ts';

export const pagesOf = (blocks, paper = 'a4') =>
  finish(layOut({ title: '', sections: [{ blocks, footer: 'Footer' }] }, paper)).pages;

export const textOf = (mark) =>
  (mark.marks ?? []).map(textOf).join('') + (mark.runs ?? []).map((run) => run.text).join('');

export const linesOn = (page) => page.marks.map(textOf).filter(Boolean);

const SLACK = 0.05;

export function outsideMargins({ marks, margin, width, height }) {
  return marks.filter(
    (mark) =>
      !(
        Math.min(mark.x, mark.y) >= margin - SLACK &&
        mark.x + mark.width <= width - margin + SLACK &&
        mark.y + mark.height <= height - margin + SLACK
      ),
  );
}

/** Pairs of things to read that cover each other. Rules and shading may lie under them. */
export function overlaps(page) {
  const solid = [...page.marks, ...page.footer].filter(({ kind }) =>
    ['text', 'picture', 'turned', 'field'].includes(kind),
  );
  const shared = (a, b, at, size) =>
    Math.min(a[at] + a[size], b[at] + b[size]) - Math.max(a[at], b[at]) > SLACK;
  return solid.flatMap((a, index) =>
    solid
      .slice(index + 1)
      .filter((b) => shared(a, b, 'y', 'height') && shared(a, b, 'x', 'width'))
      .map((b) => [textOf(a), textOf(b)]),
  );
}
