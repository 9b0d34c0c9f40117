import type { FigureView } from '#shared/fight.ts';
import { flagField, numberField } from '../../../encounter/fields.ts';
import type { FightRules } from '../../../encounter/fight-rules.ts';
import { inPurse, nth } from '../../../encounter/fight.ts';
import { codeStat, gapField, mechanicsOf, placeFields, wordReport } from '../../skirmish.ts';
import type { D6Ruleset } from '../../style.ts';
import { stressTrack } from '../conditions.ts';
import { attackTasks } from './attack.ts';
import { aftermath, enlist } from './enlist.ts';
import { featTasks } from './feats.ts';
import { harmTasks } from './harm.ts';
import { craftTasks, freeGuns, manGun } from './craft.ts';
import { edit, figureFields, WATER_FLAGS } from './edits.ts';
import { waterTasks } from './water.ts';
import { teamworkTasks } from './teamwork.ts';
import { darknessField, intervene, interventions, type Intervention } from './interventions.ts';
import { beginHour, marchTasks } from './march.ts';
import { isLeaderless, isStunned, venomOf } from './rolls.ts';
import { NEVER, UNCOUNTED, type Context, type Fighter, type InitiativeFight } from './state.ts';
import { EPISODE_NAMES, stressTasks } from './stress.ts';
import { MEDIUM, POINT_BLANK, SHORT, THROW } from './tables.ts';
import { tactics } from './tactics.ts';
import { beginRound, turnOrder, turnTasks } from './turns.ts';
import { hullName, wordings, woundName } from './wording.ts';

const SEVERELY_WOUNDED = 2;

function describe(
  { dice }: D6Ruleset,
  fight: InitiativeFight,
  fighter: Fighter,
): Pick<FigureView, 'tags' | 'stats'> {
  const { wound, stress, episode, cover, profile, shotsLeft } = fighter;
  const venom = venomOf(fight, fighter);
  const tags = [
    wound > 0 && woundName(wound),
    stress > 0 && nth(stressTrack.levels, stress).name,
    episode !== 'none' && EPISODE_NAMES[episode],
    isStunned(fight, fighter) && 'Stunned',
    fighter.outUntil >= fight.round && 'Unconscious',
    fighter.poisonedIn !== NEVER && (venom === 'none' ? 'Poisoned' : `Venom: ${venom}`),
    isLeaderless(fight, fighter) && 'Leader down',
    cover > 0 && `Cover +${cover}`,
    ...WATER_FLAGS.map(([id, name]) => fighter[id] && name),
    fighter.hull > 0 && `Vehicle: ${hullName(fighter.hull)}`,
    fighter.hidden && 'Hidden',
    fighter.flagging && 'Flagging',
  ];
  const purse = [...new Map(dice.boosts.map(({ currency, name }) => [currency, name]))].filter(
    ([currency]) => profile.purse[currency],
  );
  return {
    tags: tags.filter((tag) => tag !== false),
    stats: [
      { name: 'Defence', text: String(profile.defence) },
      codeStat('Resistance', profile.resistance),
      ...(profile.craft ? [codeStat('Vehicle', profile.craft.resistance)] : []),
      { name: 'At', text: `${fighter.at} m` },
      ...profile.weapons.flatMap(({ name, brought }, at) =>
        brought === UNCOUNTED ? [] : [{ name, text: String(shotsLeft[at]) }],
      ),
      ...purse.map(([currency, name]) => ({ name, text: String(inPurse(fighter, currency)) })),
    ],
  };
}

export function initiativeFights(ruleset: D6Ruleset): FightRules<InitiativeFight> {
  const context: Context = { ...mechanicsOf(ruleset.dice), ruleset };
  return {
    tactics,
    rulings: [
      `Point blank is ${POINT_BLANK} m, short range ${SHORT} m and medium ${MEDIUM} m, and a throw reaches ${THROW} m: the text gives no metres.`,
      'An action spent running covers Movement plus a Running roll in metres.',
      'A vehicle is hit on its pilot’s Defence, and takes damage on the wound ladder.',
      'Grenades and vests are stand-ins, and Medicine in a fight uses the OpenD6 difficulties.',
      'Nobody who plays themselves closes with an enemy whose average Resistance is beyond their highest damage. With no other enemy they run, unless their side has to hold out.',
    ],
    boosts: ruleset.dice.boosts,
    lastRound: 100,
    encounterFields: [
      gapField(15),
      darknessField(0),
      flagField('keepInitiative', 'Roll initiative once', false, 'Otherwise it is rolled every round.'),
      numberField(
        'shelter',
        'Shelter (m)',
        0,
        [0, 10_000],
        'In a chase, how far it is to safety. A lead of over 150 m also ends it.',
      ),
      numberField(
        'march',
        'Forced march (km)',
        0,
        [0, 200],
        'Makes this a march by the first side, an hour a round, instead of a fight.',
      ),
    ],
    groupFields: [
      ...placeFields,
      flagField(
        'together',
        'Act as one',
        false,
        'One initiative, one action and one attack roll for the whole group.',
      ),
      flagField('leader', 'Leader', false, 'Their side is at −1D once they fall.'),
      flagField(
        'gunner',
        'Man the guns',
        false,
        'Each takes a mounted gun from a vehicle listed above them.',
      ),
    ],
    open: (blank, { values }) => ({
      ...blank,
      gap: Number(values.gap),
      count: 0,
      toss: 0,
      groupScore: 0,
      keepInitiative: values.keepInitiative === true,
      darkness: Number(values.darkness),
      shelter: Number(values.shelter),
      hasLeaders: false,
      toMarch: Number(values.march),
      marched: 0,
    }),
    enlist(fight, figure, recruit, values) {
      const fighter = enlist(ruleset, fight, figure, recruit, values);
      const [gun] = values.gunner ? freeGuns(fight, fighter) : [];
      if (gun) manGun(fighter, gun.holder, gun.weapon);
      return fighter;
    },
    beginRound: (fight) => (fight.toMarch > 0 ? beginHour(context, fight) : beginRound(fight)),
    tasks: {
      ...turnTasks(context),
      ...attackTasks(context),
      ...harmTasks(context),
      ...stressTasks(context),
      ...featTasks(context),
      ...marchTasks(context),
      ...teamworkTasks(context),
      ...waterTasks(context),
      ...craftTasks(context.resistance),
    },
    isCasualty: ({ wound }) => wound >= SEVERELY_WOUNDED,
    word: (fight, event) => wordReport(wordings, fight, event),
    describe: (fight, fighter) => describe(ruleset, fight, fighter),
    order: turnOrder,
    figureFields,
    edit,
    interventions: (fight) => interventions(ruleset, fight),
    intervene: (fight, choice) => intervene(fight, choice as Intervention),
    aftermath,
  };
}
