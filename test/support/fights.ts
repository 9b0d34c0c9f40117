import * as fc from 'fast-check';
import seedrandom from 'seedrandom';
import { expect } from 'vitest';
import { buildSchema } from '#shared/build.ts';
import { groupSchema, planSchema } from '#shared/fight.ts';
import { Refusal } from '#shared/refusal.ts';
import { playOut } from '#main/rules/encounter/autoplay.ts';
import { editableFields, editFight } from '#main/rules/encounter/edits.ts';
import { copyFight } from '#main/rules/encounter/fight.ts';
import { startFight } from '#main/rules/encounter/start.ts';
import {
  answerByTactic,
  answerChoice,
  answerRoll,
  playOn,
  previewChoice,
} from '#main/rules/encounter/tracker.ts';
import { viewFight, viewFightForPlayers } from '#main/rules/encounter/view.ts';
import { pick } from '#main/rules/random.ts';

/** Someone from a bound game's library (or a bare build, with a null id). `kit` is item ids, all worn. */
export function personFrom({ content }, id, { build = {}, kit, ...changes } = {}) {
  const entry = content.people.get(id);
  const held = kit?.map((itemId) => ({ itemId, quantity: 1, worn: true })) ?? entry?.kit ?? [];
  return {
    name: entry?.name ?? 'Someone',
    kind: entry?.kind ?? 'pc',
    build: buildSchema.parse({
      ...entry?.build,
      ...build,
      ratings: { ...entry?.build.ratings, ...build.ratings },
    }),
    gear: held.map(({ itemId, quantity, worn }) => ({
      item: content.items.get(itemId),
      quantity,
      worn,
      roundsSpent: 0,
    })),
    conditions: {},
    leader: null,
    recentAdvances: [],
    ...changes,
  };
}

/** Starts a fight. A group is `{ side, person, count?, purse?, vehicle?, values?, arrives? }`; side 0 is the players'. */
export function fightOf(rules, groups, { sides = [], ...plan } = {}) {
  const count = Math.max(...groups.map(({ side }) => side)) + 1;
  const allSides = Array.from({ length: count }, (_, team) => ({
    name: `Side ${team}`,
    team,
    players: team === 0,
    ...sides[team],
  }));
  const contingents = groups.map(({ person, count = 1, purse = {}, vehicle = null, ...group }) => ({
    ...groupSchema.parse(group),
    members: Array.from({ length: count }, (_, at) => ({
      name: count > 1 ? `${person.name} ${at + 1}` : person.name,
      origin: '',
      person,
      purse,
      vehicle,
    })),
  }));
  return startFight(rules.fight, planSchema.parse({ sides: allSides, ...plan }), contingents);
}

/** Drives a fight as a GM with real dice would. A roll is answered by its total, or by a list of faces. */
export function atTheTable({ fight: rules }, fight) {
  const log = [];
  const keep = (lines) => log.push(...lines.map(({ text }) => text));
  const answer = (roll) =>
    typeof roll === 'number' ? { total: roll } : Array.isArray(roll) ? { faces: roll } : roll;
  return {
    fight,
    log,
    view: () => viewFight(rules, fight),
    question: () => viewFight(rules, fight).question,
    preview: (choice) => previewChoice(rules, fight, choice),
    choose: (...choices) =>
      choices.forEach((choice) =>
        keep(answerChoice(rules, fight, typeof choice === 'string' ? { action: choice } : choice)),
      ),
    roll: (...rolls) =>
      rolls.forEach((roll) => keep(answerRoll(rules, fight, answer(roll), seedrandom.alea('table')))),
    edit: (edit) => keep(editFight(rules, fight, edit)),
    aftermath: (who) => rules.aftermath(fight, fight.figures[who]),
  };
}

function anyValue(field, random) {
  if (field.kind === 'flag') return random() < 0.5;
  if (field.kind === 'pick') return pick(random, field.choices).value;
  return random() < 0.5
    ? field.value
    : field.min + Math.floor(random() * Math.min(field.max - field.min + 1, 20));
}

function anyChoice(options, random) {
  const { choice, fields } = pick(random, options);
  return { ...Object.fromEntries(fields.map((field) => [field.id, anyValue(field, random)])), ...choice };
}

/** One thing that a GM might do: mostly any legal answer, sometimes an edit or an intervention. */
function anyMove(rules, fight, random) {
  const { question, interventions } = viewFight(rules, fight);
  const { who } = pick(random, fight.figures);
  const luck = random();
  if (luck < 0.02)
    return editFight(rules, fight, {
      kind: 'status',
      who,
      status: pick(random, ['active', 'down', 'removed', 'fled']),
    });
  if (luck < 0.05 && interventions.length > 0)
    return editFight(rules, fight, { kind: 'intervene', choice: anyChoice(interventions, random) });
  if (luck < 0.07) {
    const field = pick(random, editableFields(rules, fight, who));
    return editFight(rules, fight, { kind: 'figure', who, values: { [field.id]: anyValue(field, random) } });
  }
  if (luck < 0.3) return answerByTactic(rules, fight, random);
  if (question.type === 'roll') {
    const boost =
      question.boosts.length > 0 && random() < 0.2
        ? { id: pick(random, question.boosts).id, count: 1 }
        : undefined;
    return answerRoll(rules, fight, { boost }, random);
  }
  const choice = anyChoice(question.options, random);
  const preview = previewChoice(rules, fight, choice);
  if (preview)
    expect(preview.results.reduce((sum, { chance }) => sum + chance, 0)).toBeLessThanOrEqual(
      preview.chance + 1e-9,
    );
  try {
    return answerChoice(rules, fight, choice);
  } catch (error) {
    if (error instanceof Refusal && error.message === preview?.summary) return [];
    throw error;
  }
}

/**
 * What must hold of every game's fights. `start()` makes a fresh fight, and `check(fight)` asserts the game's
 * own invariants after each move.
 */
export async function expectSoundFights({ fight: rules }, start, check, { runs = 12, moves = 120 } = {}) {
  const property = fc.property(fc.nat(), (seed) => {
    const dice = () => seedrandom.alea(`seed ${seed}`);
    const original = start();
    const before = JSON.stringify(original);
    const forecast = copyFight(original);
    playOut(rules, forecast, dice());
    expect(forecast.outcome).not.toBeNull();
    expect(JSON.stringify(original)).toBe(before);

    const tracked = JSON.parse(before);
    playOn(rules, tracked, dice(), () => 'tactic');
    expect(JSON.parse(JSON.stringify(tracked))).toEqual(JSON.parse(JSON.stringify(forecast)));

    const random = dice();
    let fight = original;
    for (let move = 0; move < moves && !fight.outcome; move++) {
      const said = JSON.stringify([
        anyMove(rules, fight, random).map(({ text }) => text),
        viewFightForPlayers(rules, fight),
      ]);
      expect(said).not.toMatch(/undefined|NaN|\[object/);
      fight = JSON.parse(
        JSON.stringify(fight, (key, value) => {
          if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
          return value;
        }),
      );
      check(fight);
    }
    playOut(rules, fight, random);
    check(fight);
    for (const figure of fight.figures) rules.aftermath(fight, figure);
  });
  await fc.assert(property, { numRuns: runs, seed: 1 });
}
