import { posix } from 'node:path';
import { parseFormula } from '#shared/dice/formula.ts';
import { foldName } from '#shared/names.ts';
import { unlessRefused } from '#shared/refusal.ts';
import { replaceEnrichers } from '../foundry/enrichers.ts';
import { titleOf } from '../importer.ts';
import { inOwnSpelling } from './dice.ts';
import type { Link, RowDraft } from './draft.ts';

/** Obsidian's Dice Roller. The ticks may have been lost in copying, if it is all of a cell. */
const ROLLER = /`dice(?:-mod|[+-])?: ?([^`]{1,300})`|^dice(?:-mod|[+-])?: ?(.{1,300})$/g;
const ROLLER_LINK = /^([^[\]]*)\[\[([^[\]|#^]*)(?:#?\^([\w-]+)|#([^[\]|]+))?(?:\|[^[\]]*)?\]\](.*)$/;
/** These change only how Dice Roller shows a result. */
const DISPLAY_FLAG = /^(nodice|(no)?(form|render|paren|round)|avg|none|text\(.*\)|floor|ceil|signed)$/i;
const ORACLE_LINK = /\[([^[\]]{1,200})\]\((?:datasworn:)?oracle_rollable:[^()]{1,200}\)/g;
/** Stands in a row's text where a table's result belongs. */
const GAP = '\uFFFC';

/** What links know a block of an Obsidian note by. */
export function blockMark(note: string, id: string): string {
  return foldName(`${note}^${id}`);
}

function ownDice(code: string): string | undefined {
  const spelled = inOwnSpelling(code.trim());
  return unlessRefused(() => parseFormula(spelled)) && spelled;
}

function flagsOf(text: string): string[] {
  return text
    .split(/\\?\|/)
    .map((flag) => flag.trim())
    .filter((flag) => flag && !DISPLAY_FLAG.test(flag));
}

function rollerLink(code: string, path: string): Link | undefined {
  const [whole, count = '', target = '', block, heading, flags = ''] = ROLLER_LINK.exec(code) ?? [];
  // In `2d[[…]]` the d stands for no die.
  const times = ownDice(count.trim().replace(/d$/i, '') || '1');
  if (!whole || !times) return undefined;
  const note = posix.basename(target.replace(/\\$/, '').trim(), '.md') || titleOf(path);
  if (!block) return { name: heading?.trim() ?? note, times };
  return { name: `${note}^${block}`, sourceId: blockMark(note, block), column: flagsOf(flags)[0], times };
}

export interface MarkedRow extends RowDraft {
  links: Link[];
  /** The rolls in it that Muster cannot make, which stay as they were written. */
  unread: string[];
}

/** A row whose dice are rolled where they stand, and whose links to tables lead on to them. */
export function withMarkup({ text, links: given = [], ...row }: RowDraft, path: string): MarkedRow {
  const links = [...given];
  const unread: string[] = [];
  const leading = (link: Link, shown: string): string => (links.push(link), shown);
  const left = (whole: string): string => (unread.push(whole), whole);
  const rolled = text.replace(ROLLER, (whole, ticked?: string, bare?: string) => {
    const code = (ticked ?? bare ?? '').trim();
    const link = rollerLink(code, path);
    const dice = ownDice(code.split(/\\?\|/)[0] ?? '');
    return link ? leading(link, GAP) : dice ? `{${dice}}` : left(whole);
  });
  const plain = replaceEnrichers(rolled, {
    roll({ written, code }) {
      const dice = /d/i.test(code) && ownDice(code);
      return dice ? `{${dice}}` : left(written);
    },
    reference: ({ words, id, isTable }) =>
      isTable ? leading({ name: words || id, sourceId: id }, words) : words,
  }).replace(ORACLE_LINK, (_, name: string) => leading({ name }, name));
  // A result follows its row, so only a gap in the middle of the row needs showing.
  const parts = plain.split(GAP);
  while (parts.length > 1 && !/[\p{L}\p{N}]/u.test(parts.at(-1) ?? '')) parts.pop();
  return { ...row, text: parts.join('…').trim(), links: links.slice(0, 20), unread };
}
