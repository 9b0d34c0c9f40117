import { z } from 'zod';
import { copyName, id, line } from '#shared/fields.ts';
import { NOTE_NOUNS, noteKind, noteSchema, pinSchema } from '#shared/notebook.ts';
import { audienceSchema } from '#shared/records.ts';
import { Refusal } from '#shared/refusal.ts';
import { known } from '../audience/known.ts';
import { proseFor } from '../audience/prose.ts';
import { handOver } from '../audience/view-for.ts';
import { countQuery, deleteCommand, editCommand } from '../editing.ts';
import { command, done, query } from '../endpoint.ts';
import { listNotes, noteFacets, noteFilter } from './listing.ts';
import { addressing, createNote, notes, pins, tidyNote } from './notes.ts';

const editableNote = noteSchema.omit({ id: true, deleted: true });
const editablePin = pinSchema.pick({ x: true, y: true, text: true, shared: true });

export const notebookHandlers = {
  'notes/create': command({
    summary: 'Adds a place, faction, piece of lore, thread, handout or map to the notebook.',
    input: z.strictObject({
      ...editableNote.partial().shape,
      name: noteSchema.shape.name,
      kind: noteKind.default('lore'),
    }),
    run(file, input) {
      const note = createNote(file, input);
      return done(`Add ${NOTE_NOUNS[note.kind].toLowerCase()} ${note.name}`, { id: note.id });
    },
  }),

  'notes/edit': editCommand(
    notes,
    editableNote,
    (note) => note.name,
    (file, note, before, changes) => {
      const addressed = addressing(changes);
      tidyNote(
        file,
        Object.keys(addressed).length > 0 ? notes.update(file, note.id, addressed) : note,
        before,
      );
    },
  ),
  'notes/delete': deleteCommand(notes, (note) => note.name),

  'notes/duplicate': command({
    summary: 'Copies a note, with its pins. The copy is not shared.',
    input: z.strictObject({ id }),
    run(file, input) {
      const note = notes.get(file, input.id);
      const name = copyName(note.name);
      const copy = createNote(file, { ...note, name, aliases: [], shared: false });
      for (const pin of pins.where(file, 'mapId = ?', note.id)) pins.insert(file, { ...pin, mapId: copy.id });
      return done(`Duplicate ${note.name}`, { id: copy.id });
    },
  }),

  'notes/moveFolder': command({
    summary: 'Renames a folder, or moves it and the folders within it.',
    input: z.strictObject({ from: line.min(1), to: line }),
    run(file, { from, to }) {
      for (const note of notes.where(file, `instr(folder || '/', ? || '/') = 1`, from)) {
        tidyNote(file, notes.update(file, note.id, { folder: to + note.folder.slice(from.length) }), note);
      }
      return done(`Rename the folder ${from}`);
    },
  }),

  'notes/list': query({ summary: 'Lists notes by folder and name.', input: noteFilter, run: listNotes }),

  'notes/count': countQuery(notes),

  'notes/facets': query({
    summary: 'Lists the kinds, folders and tags in use.',
    input: z.strictObject({}),
    run: noteFacets,
  }),

  'notes/get': query({
    summary: 'Returns a note as the GM wrote it.',
    input: z.strictObject({ id }),
    run(file, input) {
      const note = notes.get(file, input.id);
      return {
        ...note,
        pins: pins
          .where(file, 'mapId = ? ORDER BY id', note.id)
          .map((pin) => ({ ...pin, label: proseFor(file, 'gm', pin.text) })),
      };
    },
  }),

  'notes/preview': query({
    summary: 'Returns a note as the party, or one character’s player, would see it if given it.',
    input: z.strictObject({ id, audience: audienceSchema.default('party') }),
    run(file, { id, audience }) {
      const note = notes.get(file, id);
      return { view: handOver(file, audience, 'note', note), isKnown: known.note(note, audience) };
    },
  }),

  'pins/add': command({
    summary: 'Puts a pin on a map. `x` and `y` run from 0 to 1.',
    input: z.strictObject({
      mapId: id,
      ...editablePin.shape,
      text: editablePin.shape.text.default(''),
      shared: z.boolean().default(false),
    }),
    run(file, input) {
      const map = notes.get(file, input.mapId);
      if (map.kind !== 'map') throw new Refusal(`${map.name} is not a map, so it takes no pins.`);
      return done(`Add a pin to ${map.name}`, { id: pins.insert(file, input).id });
    },
  }),

  'pins/edit': editCommand(pins, editablePin, () => 'a pin'),
  'pins/delete': deleteCommand(pins, () => 'a pin'),
};
