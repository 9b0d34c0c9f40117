import { z } from 'zod';
import { id, line, name, prose } from './fields.ts';
import { PICTURE_HASH } from './markdown/wiki-links.ts';

export const pictureHash = z.string().regex(PICTURE_HASH, 'must be the hash of a stored picture');

export const noteKind = z.enum(['place', 'faction', 'lore', 'thread', 'handout', 'map']);
export type NoteKind = z.infer<typeof noteKind>;

export const NOTE_NOUNS: Record<NoteKind, string> = {
  place: 'Place',
  faction: 'Faction',
  lore: 'Lore',
  thread: 'Thread',
  handout: 'Handout',
  map: 'Map',
};

export const handoutStyle = z.enum(['plain', 'briefing', 'dossier', 'letter', 'news', 'transcript']);
export type HandoutStyle = z.infer<typeof handoutStyle>;

export const HANDOUT_STYLES: Record<HandoutStyle, string> = {
  plain: 'Plain',
  briefing: 'Mission briefing',
  dossier: 'Dossier',
  letter: 'Letter',
  news: 'News page',
  transcript: 'Radio transcript',
};

export const MOST_TAGS = 100;

export const noteSchema = z.object({
  id,
  kind: noteKind,
  name,
  /** A path such as `Badlands/Towns`. Empty at the top. */
  folder: line,
  tags: z.array(name).max(MOST_TAGS),
  /** Other names that links may use. */
  aliases: z.array(name).max(100),
  shared: z.boolean(),
  /** A thread that has been resolved. */
  closed: z.boolean(),
  style: handoutStyle,
  /** Under a handout's title: who it is from, the paper's name, the frequency. */
  byline: line,
  /** Stamped across a handout: "Top secret". */
  stamp: line,
  /** `only` is for the recipients alone, and so for nobody if there are none. */
  audience: z.enum(['everyone', 'only']),
  /** The characters whose players a handout is for. Given without an audience, none means everyone. */
  recipients: z.array(id).max(200),
  /** The map itself, or a dossier's portrait. */
  picture: pictureHash.nullable(),
  deleted: z.boolean(),
  body: prose,
});
export type Note = z.infer<typeof noteSchema>;

const fraction = z.number().min(0).max(1);

export const pinSchema = z.object({
  id,
  mapId: id,
  /** Across and down, as fractions of the picture. */
  x: fraction,
  y: fraction,
  /** Markdown, usually one `[[link]]`. */
  text: prose,
  shared: z.boolean(),
  deleted: z.boolean(),
});
