import type { Range } from '#shared/tables.ts';
import { follows, KEY, rangesOf, reachOf, type Reach } from './keys.ts';

const KEYED = new RegExp(
  String.raw`^( {0,20})([-*•+] )?(\*{0,2}[([]?)(${KEY})(?:([%.):\]*]{0,4}\s*)$|(\*{0,2}[.):\]]\*{0,2}\s{0,20}(?!\d)|(?:[-–]|[%.):\]*]{0,4})\s{1,20}(?:[-–—:=] )?)(\S.*)$)`,
  'i',
);
/** A line that ends in one of these is not finished. */
const DANGLING =
  /(?:[,(]|\b(?:a|an|the|of|with|and|or|for|to|in|on|at|by|from|has|holds|are|is|about|worth))$/i;
/** How many numbered lines may stand between one row and the next. */
const LOOK_BACK = 12;

/** A line that opens with a number, which is a row's roll unless the line is the rest of a wrapped one. */
export interface KeyedLine extends Reach {
  ranges: Range[];
  text: string;
  indent: number;
  /** How its number is set off: by a stop, a tab, bold or a bullet, by a line to itself, or by nothing. */
  style: string;
}

export function keyedLine(line: string | undefined, dice?: string): KeyedLine | undefined {
  const [, indent = '', bullet = '', opening = '', key = '', , mark = '', text = ''] =
    KEYED.exec(line ?? '') ?? [];
  const ranges = rangesOf(key, dice);
  const style = text ? `${bullet}${opening}${mark}`.replaceAll(' ', '').slice(0, 3) : 'alone';
  return ranges && { ...reachOf(ranges), ranges, text: text.trim(), indent: indent.length, style };
}

export function isUnfinished(line: string): boolean {
  return DANGLING.test(line.trimEnd().slice(-10));
}

/** How much a line looks like a row, going by the list's first row and the line above. */
export function likeness(line: KeyedLine, first: KeyedLine, above: string): number {
  const [small, capital] = [/^\p{Ll}/u, /^\p{Lu}/u];
  const style = line.style !== first.style ? -3 : first.style ? 3 : 0;
  const cased = !capital.test(first.text) ? 0 : capital.test(line.text) ? 2 : small.test(line.text) ? -3 : 0;
  const ranged = line.low !== line.high ? 2 : 0;
  const before = isUnfinished(above) ? -3 : /^$|[.!?]$/.test(above.trimEnd()) ? 1 : 0;
  return style + (style > 0 ? Math.max(cased, 0) : cased) + ranged + before;
}

/**
 * Which of the numbered lines are rows: the run of them that counts on best and looks most alike. Each comes with
 * its own worth, and the first is always a row.
 */
export function bestRun<Line extends Reach & { worth: number }>(lines: Line[]): Set<Line> {
  interface Step {
    line: Line;
    score: number;
    from?: Step;
  }
  const steps: Step[] = [];
  for (const line of lines) {
    let step: Step = { line, score: steps.length === 0 ? 0 : -Infinity };
    for (const from of steps.slice(-LOOK_BACK)) {
      const score = from.score + line.worth + (follows(from.line, line) ? 4 : -1);
      if (score >= step.score) step = { line, score, from };
    }
    steps.push(step);
  }
  const run = new Set<Line>();
  let step = steps.reduce<Step | undefined>(
    (best, each) => (best && best.score > each.score ? best : each),
    undefined,
  );
  for (; step; step = step.from) run.add(step.line);
  return run;
}
