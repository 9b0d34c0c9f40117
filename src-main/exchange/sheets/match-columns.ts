import { Refusal } from '#shared/refusal.ts';
import { listed } from '#shared/wording.ts';
import type { ImportJob } from '../importer.ts';
import { AS_OPEN_TEXT, AS_TEXT, fieldFor, type Column, type Field, type Header } from './columns.ts';
import { filled, type Grid } from './grid.ts';

/** Where several headings mean one number, such as two prices, a sentence that says which is read. */
function rivalsAmong(columns: Column[], fields: Field[]): string[] {
  const spare = columns.filter(({ field }) => field === AS_TEXT);
  const rivals = Map.groupBy(spare, ({ heading }) => fieldFor(heading, fields));
  return [...rivals].flatMap(([field, others]) => {
    const read = columns.find((column) => column.field === field?.id);
    if (!read || !field?.looks || field.id === 'description') return [];
    const names = listed(others.map(({ heading }) => `“${heading}”`));
    return `${field.name} is read from “${read.heading}”, and not from ${names}. Match the columns again if that is wrong.`;
  });
}

const MOST_COLUMNS = 200;

/** The columns as the GM has matched them. */
export function matchColumns(
  { path }: Grid,
  { columns, above, body }: Header,
  fields: Field[],
  job: ImportJob,
): Column[] {
  if (columns.length > MOST_COLUMNS)
    throw new Refusal(`${path} has more than the limit of ${MOST_COLUMNS} columns.`);
  for (const { line, cells } of above)
    job.passOver(`${path}, line ${line} is taken as a title: ${filled(cells).join(' ')}`);
  const options = [
    { id: AS_TEXT, name: 'GM-only text' },
    { id: AS_OPEN_TEXT, name: 'Text for players' },
    ...fields.map(({ id, name }) => ({ id, name })),
  ];
  const matched = columns.map(({ heading, field: guess, secret }, at) => {
    const field = secret ? AS_TEXT : guess;
    const example = body.find(({ cells }) => cells[at] && filled(cells).length > 1)?.cells[at]?.slice(0, 24);
    const name = heading || `Column ${at + 1}`;
    const label = example ? `${name} (${example})` : name;
    return {
      heading: name,
      field: job.ask({ id: `${path}:${at + 1}`, topic: `Columns of ${path}`, label, options, answer: field }),
    };
  });
  for (const sentence of rivalsAmong(matched, fields)) job.passOver(`${path}: ${sentence}`);
  return matched;
}
