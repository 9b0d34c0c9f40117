import { z } from 'zod';
import { id, type Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { counted, listed } from '#shared/wording.ts';
import { characters } from '../characters/characters.ts';
import { command, done, query } from '../endpoint.ts';
import { notes } from '../notebook/notes.ts';
import { sessions } from '../sessions/sessions.ts';
import { awaiting, gifts, giftsOf, giveHandout, readersOf } from './gifts.ts';

export const handoutHandlers = {
  'handouts/give': command({
    summary:
      'Records that handouts were given: to those characters’ players, or else to all whom each is for.',
    input: z.strictObject({
      ids: z.array(id).min(1).max(1000),
      characterIds: z.array(id).max(200).optional(),
      sessionId: id.nullable().optional(),
    }),
    run(file, { ids, characterIds, sessionId }) {
      const named = characterIds && [...new Set(characterIds)].map((each) => characters.get(file, each));
      const given = ids
        .map((each) => notes.get(file, each))
        .map((handout) => ({
          handout,
          to: giveHandout(file, handout, named ?? readersOf(file, handout), sessionId),
        }))
        .filter(({ to }) => to.length > 0);
      const [first] = given;
      if (!first) throw new Refusal('There is nobody left to give that to.');
      const names = new Set(given.flatMap(({ to }) => to.map(({ name }) => name)));
      const what = given.length === 1 ? first.handout.name : counted(given.length, 'handout');
      return done(`Give ${what} to ${listed([...names])}`);
    },
  }),

  'handouts/takeBack': command({
    summary: 'Removes the record that a character’s player was given a handout.',
    input: z.strictObject({ id, characterId: id }),
    run(file, input) {
      const [handout, character] = [notes.get(file, input.id), characters.get(file, input.characterId)];
      const gift = giftsOf(file, handout.id).find(({ characterId }) => characterId === character.id);
      if (!gift) throw new Refusal(`${character.name} was never given ${handout.name}.`);
      gifts.update(file, gift.id, { deleted: true });
      return done(`Take ${handout.name} back from ${character.name}`);
    },
  }),

  'handouts/given': query({
    summary:
      'Lists who has a handout and since which session (0 is before play), and who still waits for it.',
    input: z.strictObject({ id }),
    run(file, input) {
      const handout = notes.get(file, input.id);
      const holders = giftsOf(file, handout.id).flatMap(({ characterId, sessionId }) => {
        const session = sessions.find(file, sessionId)?.number ?? 0;
        return characters.among(file, [characterId]).map(({ id, name }) => ({ id, name, session }));
      });
      const waiting = awaiting(file, handout).map(({ id, name }) => ({ id, name, session: null }));
      return [...holders, ...waiting].toSorted((a, b) => a.id - b.id);
    },
  }),

  'handouts/heldBy': query({
    summary: 'Lists the handouts that a character’s player has been given.',
    input: z.strictObject({ characterId: id }),
    run: (file, { characterId }) =>
      file.all<{ id: Id; name: string }>(
        `SELECT notes.id, name FROM handout_gifts JOIN notes ON notes.id = noteId
         WHERE characterId = ? AND NOT handout_gifts.deleted AND NOT notes.deleted ORDER BY handout_gifts.id`,
        characterId,
      ),
  }),
};
