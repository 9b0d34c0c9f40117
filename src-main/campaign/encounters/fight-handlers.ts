import { z } from 'zod';
import { controlSchema, moveSchema } from '#shared/encounters.ts';
import { id, override } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { choiceSchema, rollInputSchema } from '#shared/fight.ts';
import { editableFields } from '#main/rules/encounter/edits.ts';
import { previewChoice, previewRoll } from '#main/rules/encounter/tracker.ts';
import { viewFight } from '#main/rules/encounter/view.ts';
import { command, done, query } from '../endpoint.ts';
import { lastStepChanging } from '../history/steps.ts';
import { missions } from '../missions/missions.ts';
import { dropLinesAbout } from '../sessions/log.ts';
import { sessionChoicesOf, usualSessionOf } from './counting.ts';
import { encounters, fightRulesOf, missionIdOfEncounter } from './encounters.ts';
import { fights, isAnswer, latestFight, logOfFight, positionOf, runningFight, stateOf } from './fights.ts';
import { finishFight, fitsLoadouts } from './finishing.ts';
import { readOrigin } from './origin.ts';
import { beginFight, goBack, makeMove, MOST_ANSWERS, overlaps } from './playing.ts';

/** A fight is addressed by its encounter's id. */
const byId = z.strictObject({ id });
const finishing = byId.extend({ sessionId: id.nullable().optional() });

export const fightHandlers = {
  'fights/get': query({
    summary:
      'Gives an encounter’s fight under way, or else its last one, with the end of its log. Null if it has had none.',
    input: byId.extend({ lines: z.int().min(1).max(100_000).default(150) }),
    run(file, { id, lines }) {
      const encounter = encounters.get(file, id);
      const record = latestFight(file, id);
      if (!record) return null;
      const mission = missions.live(file, missionIdOfEncounter(file, encounter));
      const usual = usualSessionOf(file, encounter);
      const fight = stateOf(file, record);
      const view = viewFight(fightRulesOf(file), fight);
      return {
        ...view,
        ...(record.result !== null && { question: null, interventions: [], order: [] }),
        position: positionOf(file, record),
        control: record.control,
        replaces: record.replaces,
        result: record.result,
        /** The number of the planned session that finishing would start. */
        startsSession: usual?.state === 'planned' ? usual.number : null,
        /** The session that finishing would count it in, and those that the GM may choose instead. */
        countsIn: record.result === null ? sessionChoicesOf(file, encounter) : null,
        /** Where the GM goes next, once it is finished. */
        sessionId: record.sessionId,
        missionToEnd: mission && mission.state !== 'ended' ? mission.id : null,
        origins: fight.figures.map(({ origin }) => readOrigin(origin)),
        log: logOfFight(file, record.id, lines),
      };
    },
  }),

  'fights/preview': query({
    summary: 'Gives the exact chances of a choice that has not been made yet.',
    input: byId.extend({ choice: choiceSchema }),
    run: (file, { id, choice }) =>
      previewChoice(fightRulesOf(file), stateOf(file, runningFight(file, id)), choice),
  }),

  'fights/previewRoll': query({
    summary: 'Gives the dice and the chance of the open roll, with something spent on it.',
    input: byId.extend(rollInputSchema.pick({ boost: true, keepOnOne: true }).shape),
    run: (file, { id, ...roll }) =>
      previewRoll(fightRulesOf(file), stateOf(file, runningFight(file, id)), roll),
  }),

  'fights/figure': query({
    summary: 'Gives what can be changed about one figure in a fight.',
    input: byId.extend({ who: z.int().min(0) }),
    run: (file, { id, who }) =>
      editableFields(fightRulesOf(file), stateOf(file, runningFight(file, id)), who),
  }),

  'fights/previewFinish': query({
    summary: 'Says what finishing a fight now would write on the sheets.',
    input: finishing,
    run: (file, input) => file.rehearse(() => finishFight(file, input).changed),
  }),

  'fights/start': command({
    summary: 'Starts an encounter’s fight, with everyone as they stand now.',
    input: byId.extend({
      /** Whether every side but the players' plays itself. */
      othersPlay: z.boolean().default(true),
      waitsFor: controlSchema.shape.waitsFor.default('players'),
      override,
    }),
    run(file, { id, ...options }) {
      const encounter = encounters.get(file, id);
      beginFight(file, encounter, options);
      return done(`Start ${encounter.name}`);
    },
  }),

  'fights/play': command({
    summary:
      'Makes one move in a fight: a choice, a roll, automatic play, an edit or reinforcements. Returns what happened.',
    input: byId.extend({
      move: moveSchema,
      /** The `position` that the move was meant for. */
      at: z.string().optional(),
    }),
    run(file, { id, move, at }) {
      const record = runningFight(file, id);
      if (at !== undefined && at !== positionOf(file, record))
        throw new Refusal('That question has been answered already.', 'stale');
      const had = move.kind === 'reinforce' ? stateOf(file, record).figures.length : null;
      const lines = makeMove(file, record, move);
      const label = lines[0]?.text.replace(/\.$/, '') ?? `Change ${encounters.get(file, id).name}`;
      return {
        ...done(label, { lines, paused: lines.filter(isAnswer).length >= MOST_ANSWERS }),
        notices: had === null ? [] : overlaps(file, id, stateOf(file, record).figures.slice(had)),
      };
    },
  }),

  'fights/lastStep': query({
    summary: 'Gives the latest undo step that changed a fight under way, or null if the history has none.',
    input: byId,
    run(file, { id }) {
      const fightId = runningFight(file, id).id;
      const ofTheFight = `tbl = 'fights' AND rowId = ?
        OR tbl = 'fight_steps' AND rowId IN (SELECT id FROM fight_steps WHERE fightId = ?)`;
      return lastStepChanging(file, ofTheFight, fightId, fightId) ?? null;
    },
  }),

  'fights/goBack': command({
    summary: 'Takes a fight back to a choice or roll in its log, to answer it differently.',
    input: byId.extend({ stepId: id, answer: z.int().min(0) }),
    run: (file, { id, stepId, answer }) =>
      done(`Go back to before “${goBack(file, runningFight(file, id), stepId, answer).text}”`),
  }),

  'fights/setControl': command({
    summary:
      'Sets which sides play themselves and whose rolls wait for the GM, then plays on as far as that allows.',
    input: byId.extend({ control: controlSchema.partial() }),
    run(file, { id, control }) {
      const record = runningFight(file, id);
      makeMove(file, fights.update(file, record.id, { control: { ...record.control, ...control } }), {
        kind: 'go-on',
      });
      return done('Change what the fight does by itself');
    },
  }),

  'fights/finish': command({
    summary:
      'Ends a fight, leaves its wounds, ammunition, damage and spent points on the sheets, and logs it. It counts in `sessionId`, or else as `fights/get` says. A planned session is started for it.',
    input: finishing,
    showsFirstIf: (file, { sessionId = null }) => fitsLoadouts(file, sessionId),
    run(file, input) {
      const { started, changed } = finishFight(file, input);
      const { name } = encounters.get(file, input.id);
      return done(`${started ? `Start session ${started.number} and finish` : 'Finish'} ${name}`, changed);
    },
  }),

  'fights/abandon': command({
    summary: 'Throws away the fight under way. Nothing reaches the sheets.',
    input: byId,
    run(file, { id }) {
      dropLinesAbout(file, fights.update(file, runningFight(file, id).id, { deleted: true }).id);
      return done(`Abandon the fight in ${encounters.get(file, id).name}`);
    },
  }),
};
