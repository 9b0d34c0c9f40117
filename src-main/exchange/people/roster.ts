import { onOffer } from '#shared/content/entry.ts';
import { matchCode, toPips } from '#shared/dice/code.ts';
import { parseAmount } from '#shared/currency.ts';
import { orRefusal, Refusal } from '#shared/refusal.ts';
import type { CampaignRules } from '#main/campaign/ruleset.ts';
import { plainName, type ImportJob } from '../importer.ts';
import {
  AS_TEXT,
  cellsOf,
  ensureNames,
  headerOf,
  isComment,
  isTotal,
  overflowOf,
  type Field,
} from '../sheets/columns.ts';
import { filled, type Grid } from '../sheets/grid.ts';
import { whyRowIsHidden } from '../sheets/hidden.ts';
import { matchColumns } from '../sheets/match-columns.ts';
import type { PersonDraft } from './draft.ts';
import { currencyHeadings } from './facts.ts';
import { isD6 } from './fit-ratings.ts';
import { readGear } from './gear-text.ts';
import { ATTRIBUTE_WORDS, attributeName, kinOf, tidyName, usualAttribute } from './vocabulary.ts';

const OTHER_RATING = 'other-rating';

export function rosterColumns({ content, currencies, people }: CampaignRules): Field[] {
  return [
    { id: 'name', name: 'Name', headings: /^((character|pc|npc|hero)( name)?|characters|full name)$/ },
    { id: 'player', name: 'Player', headings: /^(player name|played by)$/ },
    { id: 'kind', name: 'PC or NPC', headings: /^(kind|pc npc)$/ },
    { id: 'template', name: 'Template', headings: /^(archetype|class|role)$/ },
    { id: 'group', name: 'Group', headings: /^(faction|squad|unit|team)$/ },
    { id: 'story', name: 'Story', headings: /^(background|bio|biography|history)$/ },
    { id: 'gear', name: 'Equipment', headings: /^(gear|kit|inventory)$/ },
    ...currencies
      .filter(({ kind }) => kind !== 'allowance')
      .map((each) => ({
        id: `currency:${each.id}`,
        name: each.name,
        headings: currencyHeadings(each),
        looks: /^\W?\d[\d.,]*$/,
      })),
    ...people.bioFields.map(({ id, name }) => ({ id: `bio:${id}`, name })),
    ...onOffer(content.ratings).map(({ id, name }) => ({
      id: `rating:${id}`,
      name,
      looks: /^\d/,
      headings: new RegExp(
        `^(${ATTRIBUTE_WORDS.filter((word) => attributeName(word) === name).join('|') || '$.'})$`,
      ),
    })),
    { id: OTHER_RATING, name: 'A rating that this game lacks' },
  ];
}

/** Reads one cell into a character. A rating or an amount that cannot be read is refused, not guessed. */
function readCell(
  { rules, locale }: ImportJob,
  draft: PersonDraft,
  field: string,
  heading: string,
  cell: string,
): void {
  const [kind, id = ''] = field.split(':');
  const currency = kind === 'currency' && rules.currencies.find((each) => each.id === id);
  if (currency) parseAmount(currency, cell, locale);
  if (currency) draft.facts.push([currency.name, cell]);
  else if (kind === 'bio')
    draft.facts.push([rules.people.bioFields.find((each) => each.id === id)?.name ?? heading, cell]);
  else if (kind === 'gear') readGear(cell, draft);
  else if (kind === 'rating' || kind === OTHER_RATING) {
    if (cell.startsWith('+'))
      throw new Refusal(`"${cell}" is an increment. Give the whole rating, such as 4D+1.`);
    if (kind === 'rating')
      return void draft.listed?.set(id, rules.people.parseRating(cell.replace(/^(\d+)[.,]0+$/, '$1')));
    const code = matchCode(cell);
    if (!code) return void draft.kept.push(`${heading}: ${cell}`);
    const total = toPips(code);
    if (ATTRIBUTE_WORDS.includes(plainName(heading)))
      draft.attributes.push({ name: attributeName(heading), total });
    else draft.skills.push({ name: tidyName(heading), total, attribute: null, specialisations: [] });
  }
}

/** How many of these cells name an attribute. */
export function attributesAmong(cells: string[]): number {
  return new Set(
    cells.map((cell) => plainName(cell.slice(0, 20))).filter((word) => ATTRIBUTE_WORDS.includes(word)),
  ).size;
}

/** A sheet with attributes down its side, and dice beside them, has a character to a column. It is turned round. */
export function upright(grid: Grid): Grid {
  const rows = grid.rows.slice(0, 400).filter(({ cells }) => filled(cells).length > 1);
  const [top] = rows;
  const { hidden } = grid;
  const side = rows.filter(({ cells }) => matchCode(cells[1] ?? '')).map(({ cells }) => cells[0] ?? '');
  const isTurned =
    top && /^((character )?name|character|stats?|attributes?|skills?)?$/i.test(top.cells[0] ?? '');
  if (!isTurned || grid.rows.length > 400 || attributesAmong(side) < 2 || attributesAmong(top.cells) > 0)
    return grid;
  const isOnePerson = top.cells.some((cell) => /^(value|rating|dice|code|level|score)$/i.test(cell));
  if (isOnePerson && filled(top.cells).length > 2) return grid;
  // A sheet of one character's values names them in a row, or else by its own name.
  const naming = isOnePerson
    ? rows.slice(1).find(({ cells }) => /^((character )?name|character)$/i.test(cells[0] ?? ''))
    : undefined;
  const names = isOnePerson ? ['', naming?.cells[1] ?? grid.title] : top.cells;
  const turned = rows.filter((row) => row !== naming);
  return {
    ...grid,
    hidden: hidden && {
      sheet: hidden.sheet,
      lines: new Set([...hidden.columns].map((at) => top.line + at)),
      columns: new Set(turned.flatMap(({ line }, at) => (hidden.lines.has(line) ? [at] : []))),
    },
    rows: names.map((name, at) => ({
      line: top.line + at,
      cells: [at === 0 ? 'Name' : name, ...turned.slice(1).map(({ cells }) => cells[at] ?? '')],
    })),
  };
}

/** The characters of a sheet that has one to a row, or one to a column. */
export function readRoster(sheet: Grid, job: ImportJob): { people: PersonDraft[]; leftOver: string[] } {
  const grid = upright(sheet);
  const { path } = grid;
  const fields = rosterColumns(job.rules);
  const header = headerOf(grid, fields);
  ensureNames(header, fields);
  header.columns.forEach((column, at) => {
    const cells = filled(header.body.map((row) => row.cells[at] ?? ''));
    const dice = cells.filter((cell) => matchCode(cell)).length * 2 > cells.length;
    const strange = column.field === AS_TEXT || (column.field.startsWith('rating:') && !isD6(job));
    if (dice && strange && column.heading && !/damage|armou?r/i.test(column.heading))
      column.field = OTHER_RATING;
  });
  const columns = matchColumns(grid, header, fields, job);
  const has = (id: string): boolean => columns.some(({ field }) => field === id);
  const wide = header.body.some(({ cells }) => filled(cells).length > 2);
  const people: PersonDraft[] = [];
  const leftOver: string[] = [];
  for (const row of header.body) {
    const { values, kept, shown } = cellsOf(
      columns.map((column) =>
        column.field === OTHER_RATING ? { ...column, field: column.heading } : column,
      ),
      row,
    );
    const name = values.get('name')?.replace(/\s+/g, ' ');
    if (
      !name ||
      isTotal(row) ||
      isComment(row) ||
      (wide && filled(row.cells).length === 1 && /^[#*]|:|\.$/.test(name))
    ) {
      leftOver.push(filled(row.cells).join(', '));
      continue;
    }
    const said = values.get('kind');
    const played = said
      ? /^(pc|player)/i.test(said)
      : has('player')
        ? values.has('player') && !/^(gm|npc|\W+)$/i.test(values.get('player') ?? '')
        : undefined;
    if (said && !/^(n?pc|player|non)/i.test(said)) kept.push(`Kind: ${said}`);
    const draft: PersonDraft = {
      path,
      line: row.line,
      name,
      kept,
      listed: new Map(),
      problem: overflowOf(header, row),
      attributes: [],
      skills: [],
      facts: [],
      gear: [],
      remarks: [],
      questions: [],
      player: played ? values.get('player') : undefined,
      template: values.get('template'),
      group: values.get('group'),
      story: filled([values.get('story') ?? '', ...shown]).join('\n\n') || undefined,
      hiddenBecause: whyRowIsHidden(grid, columns, row),
      kind: played === undefined ? undefined : played ? 'pc' : 'npc',
    };
    columns.forEach(({ field, heading }, at) => {
      const cell = row.cells[at] ?? '';
      if (/^([-–—]|n\/a)?$/i.test(cell)) return;
      const read = orRefusal(() => readCell(job, draft, field, heading, cell));
      if (read instanceof Refusal) draft.problem ??= `Under ${heading}, ${read.message}`;
    });
    for (const skill of draft.skills) {
      const kin = kinOf(usualAttribute(skill.name) ?? '');
      skill.attribute = draft.attributes.find((each) => kin.includes(plainName(each.name)))?.name ?? null;
    }
    people.push(draft);
  }
  return { people, leftOver };
}
