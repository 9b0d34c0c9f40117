import { z } from 'zod';
import { characterSchema, playerSchema, STATUS, statusSchema } from '#shared/characters.ts';
import { characterKind } from '#shared/content/people.ts';
import { id, key, line, name } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { offersOf } from '../advancement/advances.ts';
import { checkRevision, countQuery, deleteCommand, editCommand } from '../editing.ts';
import { command, done, query } from '../endpoint.ts';
import { balancesOf } from '../ledger/ledger.ts';
import { joinedAfter, setJoined } from '../party/joining.ts';
import { rulesOf } from '../ruleset.ts';
import { renameRival } from '../scenes/checks.ts';
import { builderHandlers } from './builder-handlers.ts';
import { characters, players } from './characters.ts';
import { setCondition, statusOf } from './conditions.ts';
import { checkTies, duplicate } from './creation.ts';
import { setUses, usesOf } from './feature-uses.ts';
import { npcHandlers } from './npc-handlers.ts';
import { personOf, writeInsUnder } from './person.ts';
import { remediesFor, tryRemedy } from './remedies.ts';
import { followersOf, rosterOf } from './roster.ts';

const when = { sessionId: id.nullable().optional(), reason: line.optional() };

const editable = characterSchema.pick({
  name: true,
  kind: true,
  playerId: true,
  leaderId: true,
  groupName: true,
  veteran: true,
  story: true,
  notes: true,
  portrait: true,
  shared: true,
});

export const characterHandlers = {
  ...builderHandlers,
  ...npcHandlers,

  'characters/count': countQuery(characters),

  'characters/list': query({
    summary: 'Lists the characters.',
    input: z.strictObject({ kind: characterKind.optional() }),
    run: (file, { kind }) => rosterOf(file, kind),
  }),

  'characters/get': query({
    summary: 'Gives a character with their sheet, balances, conditions and the price of each advance.',
    input: z.strictObject({ id }),
    run(file, { id }) {
      const { people, content } = rulesOf(file);
      const character = characters.get(file, id);
      const person = personOf(file, character);
      const leader = characters.live(file, character.leaderId);
      return {
        ...character,
        template: content.templates.get(character.build.templateId ?? '')?.name ?? null,
        player: players.live(file, character.playerId)?.name ?? null,
        leader: leader ? { id: leader.id, name: leader.name } : null,
        followers: followersOf(file, id),
        status: statusOf(file, id),
        joinedAfter: joinedAfter(file, id),
        conditions: person.conditions,
        sheet: people.sheet(person),
        balances: balancesOf(file, id),
        offers: offersOf(file, character, person),
        uses: usesOf(file, id),
        writeInsUnder: writeInsUnder(file, person.build),
      };
    },
  }),

  'characters/edit': editCommand(
    characters,
    editable,
    ({ name }) => name,
    (file, { id, name, playerId, leaderId }, before) => {
      checkTies(file, {
        id,
        playerId: playerId === before.playerId ? null : playerId,
        leaderId: leaderId === before.leaderId ? null : leaderId,
      });
      if (name !== before.name) renameRival(file, before.name, name);
    },
  ),

  'characters/setBio': command({
    summary: 'Sets one of a character’s short facts, such as age.',
    input: z.strictObject({ id, field: key, text: line, from: z.string().optional() }),
    run(file, { id, field, text, from }) {
      const character = characters.get(file, id);
      const fact = rulesOf(file).people.bioFields.find((each) => each.id === field);
      if (!fact) throw new Refusal(`This game’s sheet has no field "${field}".`);
      checkRevision(character.bio[field] ?? '', from);
      characters.update(file, id, { bio: { ...character.bio, [field]: text } });
      return done(`Edit ${character.name}’s ${fact.name.toLowerCase()}`, null, `${id}:bio:${field}`);
    },
  }),

  'characters/duplicate': command({
    summary: 'Copies a character as they stand now.',
    input: z.strictObject({ id }),
    run(file, { id }) {
      const original = characters.get(file, id);
      return done(`Duplicate ${original.name}`, { id: duplicate(file, original).id });
    },
  }),

  'characters/delete': { ...deleteCommand(characters, ({ name }) => name), showsFirst: true },

  'characters/setStatus': command({
    summary: 'Marks a character active, retired, captured or dead. Their history stays.',
    input: z.strictObject({ id, status: statusSchema, ...when }),
    run(file, { id, status, ...rest }) {
      const { name } = characters.get(file, id);
      setCondition(file, { characterId: id, track: STATUS, level: status, ...rest });
      return done(`Mark ${name} ${status}`);
    },
  }),

  'characters/setJoined': command({
    summary: 'Says after which session a player character joined the party; null is from the start.',
    input: z.strictObject({ id, afterSessionId: id.nullable() }),
    run(file, { id, afterSessionId }) {
      const character = characters.get(file, id);
      const notices = setJoined(file, character, afterSessionId);
      return { ...done(`Change when ${character.name} joined`), notices };
    },
  }),

  'characters/setCondition': command({
    summary: 'Moves a character along a condition track, such as wounds.',
    input: z.strictObject({ id, track: key, level: key, ...when }),
    run(file, { id, ...change }) {
      const { name } = characters.get(file, id);
      return done(`${name}: ${setCondition(file, { characterId: id, ...change })}`);
    },
  }),

  'characters/remedies': query({
    summary: 'Lists the rolls that could heal a character, with each roller’s chance.',
    input: z.strictObject({ id }),
    run: (file, { id }) => remediesFor(file, characters.get(file, id)),
  }),

  'characters/tryRemedy': command({
    summary: 'Rolls to heal a character, and applies a success.',
    input: z.strictObject({ id, track: key, remedy: name, rollerId: id }),
    run: (file, { id, ...wanted }) => done(tryRemedy(file, characters.get(file, id), wanted)),
  }),

  'characters/setUses': command({
    summary: 'Records how often a trait with limited uses has been used in a session.',
    input: z.strictObject({ id, featureId: key, used: z.int().min(0), sessionId: when.sessionId }),
    run(file, { id, featureId, used, sessionId }) {
      const character = characters.get(file, id);
      return done(`${character.name}: ${setUses(file, character, featureId, used, sessionId)}, ${used} used`);
    },
  }),

  'players/list': query({
    summary: 'Lists the players.',
    input: z.strictObject({}),
    run: (file) => players.all(file),
  }),

  'players/create': command({
    summary: 'Adds a player.',
    input: z.strictObject({ name, contact: line.default('') }),
    run: (file, fresh) =>
      done(`Add the player ${fresh.name}`, { id: players.insert(file, { ...fresh, notes: '' }).id }),
  }),

  'players/edit': editCommand(
    players,
    playerSchema.pick({ name: true, contact: true, notes: true }),
    ({ name }) => name,
  ),

  'players/delete': deleteCommand(players, ({ name }) => `the player ${name}`),
};
