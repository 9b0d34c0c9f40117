import { posix } from 'node:path';
import { parse, stringify } from 'yaml';
import { z } from 'zod';
import { hidesRecord, isGmHeading, isGmLabel, quoted } from '#shared/markdown/marks/labels.ts';
import { secretsIn } from '#shared/markdown/secrets.ts';
import { handoutStyle, noteKind, noteSchema, type Note } from '#shared/notebook.ts';
import { nameKey } from '#main/campaign/search/resolve.ts';
import { loneTagsIn } from './tags.ts';

/** What a Markdown file says about its note. */
export interface NoteFile {
  fields: Pick<Note, 'name' | 'folder' | 'body'> & Partial<Omit<Note, 'id' | 'deleted'>>;
  remarks: string[];
  /** Why its file keeps all of it from players, if it does. */
  hiddenBecause?: string | undefined;
}

const FRONT_MATTER = /^\s*---[ \t]*\n(?:([^]*?)\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const TITLE = /^\s*#[\p{Zs}\t]+([^\n[\]*`]{1,200})(?:\n|$)/u;

const { shape } = noteSchema;
const lowered = z.string().trim().toLowerCase();
const words = (between: RegExp): z.ZodType<string[]> =>
  z
    .union([z.array(z.string()), z.string().transform((text) => text.split(between))])
    .transform((list) => list.filter((word) => word.trim()));

/** Front matter keys that mean something to Muster, and the field that each fills. */
const KEYS: Record<string, [field: keyof Note, z.ZodType]> = {
  title: ['name', shape.name],
  kind: ['kind', lowered.pipe(noteKind)],
  type: ['kind', lowered.transform((word) => word.replace(/^location$/, 'place')).pipe(noteKind)],
  tags: ['tags', words(/[,\s]+/).pipe(shape.tags)],
  aliases: ['aliases', words(/,/).pipe(shape.aliases)],
  shared: ['shared', z.stringbool()],
  closed: ['closed', z.stringbool()],
  style: ['style', lowered.pipe(handoutStyle)],
  byline: ['byline', shape.byline],
  stamp: ['stamp', shape.stamp],
};

/** Text between two rules is front matter only if it is empty or has a key. */
function frontMatterOf(text: string): RegExpExecArray | null {
  const match = FRONT_MATTER.exec(text);
  return !match?.[1]?.trim() || /^[^\s:][^:\n]*:/m.test(match[1]) ? match : null;
}

/** The parser compares every key with every other, so longer front matter is kept as text. */
const LONGEST_YAML = 20_000;

function yamlMap(source: string): object | null {
  if (source.length > LONGEST_YAML) return null;
  try {
    // Text copied from a web page has no-break spaces, which YAML takes for letters.
    const spaced = source.replaceAll('\u00a0', ' ');
    // With this schema every value is text, so a title such as 007 stays as it was typed.
    return z.record(z.string(), z.unknown()).parse(parse(spaced, { schema: 'failsafe', logLevel: 'error' }));
  } catch {
    return null;
  }
}

/** Takes the keys that it understands, and gives back the rest as text. */
function readFrontMatter(source: string): { fields: Partial<Note>; rest: string } {
  const values = yamlMap(source);
  if (!values) return { fields: {}, rest: source.trim() };
  const fields: Record<string, unknown> = {};
  const others = Object.entries(values).filter(([key, value]) => {
    const [field, schema] = Object.hasOwn(KEYS, key.toLowerCase()) ? (KEYS[key.toLowerCase()] ?? []) : [];
    const parsed = schema?.safeParse(value);
    if (field && parsed?.success) fields[field] = parsed.data;
    return !parsed?.success;
  });
  return {
    fields,
    rest: others.length > 0 ? stringify(Object.fromEntries(others), { schema: 'failsafe' }).trim() : '',
  };
}

const PROPERTY = /^[ \t]*["']?([^\s:"'][^:\n"']{0,60})["']?:(.*(?:\n[ \t]*- .*){0,100})/gm;

/** Front matter that is not YAML is read line by line, since a slip in one line must not open the note. */
function propertiesIn(matter: string): [key: string, value: string][] {
  const values = yamlMap(matter);
  if (values) return Object.entries(values).map(([key, value]) => [key, String(value)]);
  return Array.from(matter.matchAll(PROPERTY), ([, key = '', value = '']) => [
    key.trim(),
    value.replace(/["']| # .*/g, '').trim(),
  ]);
}

/** Any one sign is enough, and `shared: true` outweighs none. */
function whyHidden(matter: string, path: string, titles: string[], body: string): string | undefined {
  const properties = propertiesIn(matter);
  const flag = properties.find(([key, value]) => key.toLowerCase() !== 'shared' && hidesRecord(key, value));
  if (flag) return `its front matter says ${quoted(flag.join(': '))}`;
  const tags = properties.flatMap(([key, value]) => (/^tags?$/i.test(key) ? value.split(/[,\s]+/) : []));
  const tag = [...tags, ...loneTagsIn(body)].flatMap((each) => each.split('/')).find(isGmLabel);
  if (tag) return `it is tagged ${quoted(tag.replace(/[[\]#]/g, ''))}`;
  const folder = path.split('/').find(isGmHeading);
  if (folder) return `it is filed under ${quoted(folder)}`;
  const title = titles.find(isGmHeading);
  return title && `it is called ${quoted(title)}`;
}

/** A text without an opening heading that hides it. */
export function withoutGmTitle(body: string): string {
  return body.replace(TITLE, (line, title: string) => (isGmHeading(title) ? '' : line)).replace(/^\n+/, '');
}

/** Its name is its `title`, or else its opening heading, or else the file's. Links may still use the file's. */
export function readNote(path: string, text: string): NoteFile {
  const [matter = '', source = ''] = frontMatterOf(text) ?? [];
  const { fields, rest } = readFrontMatter(source);
  let body = text.slice(matter.length);

  const { dir: folder, name: fileName } = posix.parse(path.normalize());
  const [headingLine = '', found = ''] = TITLE.exec(body) ?? [];
  const heading =
    secretsIn(found).length === 0
      ? found
          .replace(/\s#+\s*$/, '')
          .replaceAll('\u00a0', ' ')
          .trim()
      : '';
  const name = fields.name ?? (heading || fileName);
  // A heading such as "GM notes" stays, to hide what is under it.
  if (heading === name && !isGmHeading(heading)) body = body.slice(headingLine.length);
  const aliases = [...(fields.aliases ?? []), ...(nameKey(fileName) === nameKey(name) ? [] : [fileName])];

  body = body.replace(/^\s*\n/, '').trimEnd();
  if (rest) body = `${body}\n\n> [!gm] Front matter\n${rest.replace(/^/gm, '> ')}`.trimStart();
  return {
    fields: { ...fields, name, folder, aliases, body },
    remarks: rest ? ['Front matter that Muster has no field for is kept as GM-only text.'] : [],
    hiddenBecause: whyHidden(source, folder, [name, heading, fileName], body),
  };
}
