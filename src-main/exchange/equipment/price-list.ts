import { isGmLabel } from '#shared/markdown/marks/labels.ts';
import type { CampaignRules } from '#main/campaign/ruleset.ts';
import type { ImportJob } from '../importer.ts';
import {
  AS_TEXT,
  cellsOf,
  ensureNames,
  headerOf,
  isComment,
  isTotal,
  overflowOf,
  type Field,
  type Header,
} from '../sheets/columns.ts';
import { filled, type Grid, type Row } from '../sheets/grid.ts';
import { whyRowIsHidden } from '../sheets/hidden.ts';
import { matchColumns } from '../sheets/match-columns.ts';
import type { ItemDraft } from './save-items.ts';

const NUMBER = /^\W?\d[\d.,]*k?\W*$/i;
const DICE = /\dD/i;
const STAT = 'stat:';
const FOOTNOTE = /\[#?\^?\w{1,4}\]_?|(?<![*†‡])[*†‡]{1,4}(?=\s*$)/g;
const MEASURE = /weight|mass|bulk|qty|quantity/i;
const SECTION = /^((melee |ranged |heavy )?weapons|equipment|vehicles|armou?r|gear|firearms|miscellaneous)$/i;
const BULLET = /^[-–•]\s+/;

const USUAL: Field[] = [
  {
    id: 'name',
    name: 'Name',
    headings:
      /^(item|items|item name|equipment|gear|weapons?|weapon name|goods?|product|article|model|gegenstand)$/,
  },
  { id: 'category', name: 'Category', headings: /^(type|kind|class|group|section|item type|kategorie)$/ },
  {
    id: 'price',
    name: 'Price',
    headings:
      /^((unit|base|list) )?(price|cost|value|credits|preis|kosten|prix|precio)( each| per \w+| in \w+| \w{1,3})?$/,
    looks: /^\W?\d|^V?[EMDHL]\b/,
  },
  {
    id: 'description',
    name: 'Description',
    headings: /^(notes?|summary|desc|details?|comments?|remarks?|effects?|special)$/,
    looks: /\p{L}\s\p{L}/u,
  },
  { id: 'damage', name: 'Damage', headings: /^(dmg|dam|damage code|weapon damage)$/, looks: DICE },
  {
    id: 'protection',
    name: 'Protection',
    headings: /^(armou?r|armou?r (value|bonus|rating)|av|soak|dr|damage resistance|protection \w+)$/,
    looks: /\dD|^\+\d/i,
  },
  { id: 'magazine', name: 'Ammunition', headings: /^(ammo|magazine|clip|rounds|shots)$/, looks: NUMBER },
  { id: 'range', name: 'Range', headings: /^(effective range( m)?|ranges|range s m l)$/, looks: /\d/ },
  { id: 'short', name: 'Short range', headings: /^(range )?short$|^range s$/, looks: NUMBER },
  { id: 'medium', name: 'Medium range', headings: /^(range )?med(ium)?( range)?$/, looks: NUMBER },
  { id: 'long', name: 'Long range', headings: /^(range )?long$|^range l$/, looks: NUMBER },
  { id: 'skill', name: 'Skill' },
];

export function itemColumns({ equipment }: CampaignRules): Field[] {
  const own = equipment.statFields.filter(
    ({ id }) => !/^(weapon\.(damage|range|skill)|armour\.protection)$/.test(id),
  );
  return [...USUAL, ...own.map(({ id, name }) => ({ id: STAT + id, name }))];
}

/** With no headings at all, a column of amounts holds the prices. */
function guessUnheaded(header: Header): void {
  const { columns, body } = header;
  if (columns.some(({ heading }) => heading)) return;
  const priced = columns.findLast(
    ({ field }, at) =>
      field === AS_TEXT && body.filter(({ cells }) => NUMBER.test(cells[at] ?? '')).length * 2 > body.length,
  );
  if (priced) priced.field = 'price';
}

/** A row with one cell is a section's heading if it is set off like one, or if items always have more. */
function looksLikeHeading(
  text: string,
  row: Row,
  before: Row | undefined,
  after: Row,
  detailed: boolean,
): boolean {
  const setOff =
    SECTION.test(text) ||
    /^(\*\*|__|#|==|--)|:$/.test(text) ||
    /^[^\p{Ll}\d]{5,}$/u.test(text) ||
    BULLET.test(after.cells[0] ?? '');
  const opens =
    (!before || before.line < row.line - 1) && after.line === row.line + 1 && filled(after.cells).length > 1;
  return setOff || detailed || (opens && row.cells.length === 1);
}

/** The rows without a column such as Source that is filled all the way down, beside headings too. */
function withoutPadding(columns: Header['columns'], body: Row[]): Row[] {
  if (!columns.some(({ field }) => field === 'price')) return body;
  const padding = columns.map(
    ({ field, heading }, at) =>
      field !== 'name' &&
      field !== 'price' &&
      !MEASURE.test(heading) &&
      body.every(({ cells }) => cells[at] && (field === AS_TEXT || cells[at] === body[0]?.cells[at])),
  );
  return body.map(({ line, cells }) => ({ line, cells: cells.filter((_, at) => !padding[at]) }));
}

function unmarked(text: string): string {
  return text
    .replace(/^(\*\*|__)(.+)\1$/, '$2')
    .replace(FOOTNOTE, '')
    .trim();
}

/** The items of a price list, and its lines that are no item. */
export function readPriceList(grid: Grid, job: ImportJob): { items: ItemDraft[]; leftOver: string[] } {
  const { path } = grid;
  const fields = itemColumns(job.rules);
  const header = headerOf(grid, fields);
  ensureNames(header, fields);
  guessUnheaded(header);
  const columns = matchColumns(grid, header, fields, job);
  const { body } = header;
  const title = header.above.map(({ cells }) => filled(cells).join(' ')).find(isGmLabel) ?? '';
  const bare = withoutPadding(columns, body);
  const full = bare.filter(({ cells }) => filled(cells).length > 1);
  const detailed = full.length > 0 && full.every(({ cells }) => filled(cells).length > 2);
  const items: ItemDraft[] = [];
  const leftOver: string[] = [];
  let [section, family] = ['', ''];

  body.forEach((row, at) => {
    const own = bare[at] ?? row;
    const [only = '', second] = filled(own.cells);
    const after = bare[at + 1];
    const { values, kept: unknown, shown: kept } = cellsOf(columns, row);
    const alone = !second && full.length > 0;
    if (isTotal(row)) return job.passOver(`${path}, line ${row.line} is taken as a total.`);
    if (!alone && isComment(row)) return void leftOver.push(filled(row.cells).join(', '));
    const footnote =
      alone &&
      (/^(\*{1,3}(?!.*\*$)|[†‡]|\[\W?\w{1,4}\]|\.\. |# |\/\/|(notes?|source):)/i.test(only) ||
        only.length > 100);
    if (
      alone &&
      only &&
      after &&
      !footnote &&
      looksLikeHeading(only, own, bare[at - 1], after, detailed || !values.has('name'))
    ) {
      const heading = only.replace(/^[\s*_#=-]{1,20}|[\s*_=:-]{1,20}$/g, '');
      const options = [
        { id: 'heading', name: 'A heading' },
        { id: 'item', name: 'An item' },
      ];
      const question = {
        id: `${path}:line-${row.line}`,
        topic: `Headings in ${path}`,
        label: heading,
        options,
        answer: 'heading',
      };
      if (job.ask(question) === 'heading') {
        [section, family] = BULLET.test(after.cells[0] ?? '') ? [section, heading] : [heading, ''];
        return;
      }
    }
    const written = values.get('name') ?? '';
    if (footnote || !unmarked(written)) return void leftOver.push(filled(row.cells).join(', '));

    const cell = (id: string): string | undefined => {
      const text = values.get(id);
      if (text && text.search(FOOTNOTE) >= 0 && !text.startsWith('**'))
        kept.push(`Footnote on ${id}: ${text.match(FOOTNOTE)?.join(' ')}`);
      return text && !/^([-–—]|n\/a)$/i.test(text) ? unmarked(text) : undefined;
    };
    const bands = ['short', 'medium', 'long'].map(cell);
    const ranges = bands.some(Boolean) ? bands.map((band) => band ?? '–') : (cell('range')?.split('/') ?? []);
    const name = (cell('name') ?? written).replace(BULLET, family ? `${family}, ` : '').replace(/\s+/g, ' ');
    const category = cell('category') ?? section;
    if (section && category !== section) kept.push(`Section: ${section}`);
    items.push({
      path,
      line: row.line,
      name,
      category,
      kept,
      unknown,
      hiddenBecause: whyRowIsHidden(grid, columns, row, [title, section, family, category]),
      ranges: ranges.map((band) => band.trim()),
      price: cell('price'),
      damage: cell('damage'),
      protection: cell('protection'),
      magazine: cell('magazine'),
      skill: cell('skill'),
      description: values.get('description'),
      kind: /thrown/i.test(category) ? 'thrown' : /melee/i.test(category) ? 'melee' : undefined,
      stats: [...values]
        .filter(([id]) => id.startsWith(STAT))
        .map(([id, text]) => [id.slice(STAT.length), text]),
      problem: overflowOf(header, row),
    });
  });
  return { items, leftOver };
}
