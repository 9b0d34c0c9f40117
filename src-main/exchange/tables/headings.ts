import { diceFor, diceIn, spanOf } from './dice.ts';
import type { TableDraft } from './draft.ts';
import { titleOf } from '../importer.ts';

const ROLL = /^((dice|die) )?(rolls?|rolled|dice|die|wurf|%)( (result|total|range))?$/i;
const INDEX = /^(range|#|no\.?|nr\.?|number|total|score|key)$/i;
const WEIGHT = /^(weight|weighting|chance|probability|frequency)( ?\(?%\)?)?$/i;
const PLAIN = /^(results?|outcomes?|text|entry|entries|description|effect|value|item|name|ergebnis)?$/i;
const ASIDE = /^((gm )?notes?|details?|comments?|remarks?|source|page)$/i;
/** Ranges of these are looked up, not rolled. */
const MEASURE =
  /^(levels?|lvl|ages?|pages?|years?|days?|weeks?|sessions?|hours?|time|distance|qty|quantity|steps?|ranks?|tiers?)\b/i;
const RANDOM = /\b(random|encounters?|rumou?rs?|oracles?|roll ?tables?)\b/i;
/** Ranges that fit no such dice, as those of distances or difficulties, are looked up too. */
const USUAL = /d(2|3|4|6|8|10|12|20|100|1000|F)(?!\d)/;
const ABOUT = /^(read ?me|instructions?|how to|help$|about$|contents$|change ?log|credits$)/i;

export function unmarked(heading: string): string {
  return heading.replace(/[*_]/g, '').trim();
}

/** The dice of a heading that says little else. */
export function diceOfHeading(heading: string): ReturnType<typeof diceIn> {
  const found = diceIn(heading);
  return found && found.words.length <= 20 ? found : undefined;
}

/** What a heading says that its column's numbers are. */
export function keyKindOf(heading: string): 'dice' | 'roll' | 'weight' | 'index' | undefined {
  const text = unmarked(heading);
  if (ROLL.test(text)) return 'roll';
  if (INDEX.test(text)) return 'index';
  if (WEIGHT.test(text)) return 'weight';
  return diceOfHeading(text) && 'dice';
}

/** A heading such as Result, which would do for any table. */
export function isPlain(heading: string): boolean {
  return PLAIN.test(heading);
}

/** A heading such as Notes, whose column only comments on another. */
export function isAside(heading: string): boolean {
  return ASIDE.test(heading);
}

/** Whether the headings of a column of numbers and of those beside it say that the numbers are rolled. */
export function saysRolled(key: string, results: string[]): boolean | undefined {
  const kind = keyKindOf(key);
  if (kind === 'dice' || kind === 'roll' || /^(chance|probability)/i.test(key)) return true;
  if (MEASURE.test(key)) return false;
  if (results.some((heading) => /^(results?|outcomes?|ergebnis)$/i.test(heading))) return true;
  // Ranges that were counted off from weights prove nothing, since a packing list has weights too.
  return kind === 'weight' ? results.some((heading) => RANDOM.test(heading)) : undefined;
}

/** A sheet or section that explains its file. */
export function isAboutItsFile(name: string): boolean {
  return ABOUT.test(name);
}

/** Whether there is about a row for each total. Dice stand above much else, such as a spell's effects. */
function fillsItsDice({ dice, rows }: TableDraft): boolean {
  const span = spanOf(dice);
  if (!span || span.max === span.min) return false;
  const slack = dice?.startsWith('1d') ? span.max / 10 : 0;
  return rows[0]?.low === span.min && Math.abs((rows.at(-1)?.high ?? 0) - span.max) <= slack;
}

/** Whether something other than its being numbered shows a list to be a random table. */
export function isEvident(table: TableDraft): boolean {
  const { dice, rolled, rows, name, path } = table;
  if ((rolled ?? table.unrollable) || fillsItsDice(table)) return true;
  const [first] = rows;
  if (rolled === false || !first || isAboutItsFile(name) || (first.low ?? 0) > 111) return false;
  const guess = diceFor(rows);
  return (
    (rows.some(({ low, high }) => low !== high) && (dice !== undefined || USUAL.test(guess))) ||
    (dice !== undefined && first.low !== 1) ||
    /^([2-9]d|d66|1d100$)/.test(guess) ||
    RANDOM.test(name || titleOf(path).replaceAll('_', ' '))
  );
}
