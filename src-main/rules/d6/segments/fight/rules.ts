import { fromPips } from '#shared/dice/code.ts';
import { totalOf } from '#shared/dice/pool.ts';
import type { Field, FieldValues, FigureView } from '#shared/fight.ts';
import { flagField, listField, numberField, optionTo } from '../../../encounter/fields.ts';
import type { FightRules } from '../../../encounter/fight-rules.ts';
import { nth, setStatus } from '../../../encounter/fight.ts';
import {
  codeStat,
  editPosition,
  gapField,
  mechanicsOf,
  placeFields,
  positionFields,
  wordReport,
} from '../../skirmish.ts';
import { partName, type D6Ruleset } from '../../style.ts';
import { MOST_LIGHT_DAMAGE } from '../gear-damage.ts';
import { woundTrack } from '../sheet.ts';
import { attackTasks } from './attack.ts';
import { blastTasks } from './blast.ts';
import { damageTasks, setWound } from './damage.ts';
import { aftermath, enlist } from './enlist.ts';
import { refill, STALEMATE } from './planning.ts';
import { beginRound, roundTasks, turnOrder } from './round.ts';
import { CRITICAL, TERRAINS, UNCOUNTED, type Context, type Fighter, type SegmentsFight } from './state.ts';
import { tactics } from './tactics.ts';
import { warfareTasks } from './warfare.ts';
import { wordings, woundName } from './wording.ts';

type Scene = Pick<SegmentsFight, 'terrain' | 'holdingGround' | 'proneCover'>;

function sceneFields({ terrain, holdingGround, proneCover }: Scene): Field[] {
  return [
    listField(
      'terrain',
      'Ground',
      ['Rough: at walking speed', 'Flat: at ground speed', 'Under water'],
      TERRAINS.indexOf(terrain),
    ),
    flagField(
      'holdingGround',
      'The players hold their ground',
      holdingGround,
      'Otherwise each round moves into a new area.',
    ),
    numberField('proneCover', 'Prone counts as cover', proneCover, [0, 30], 'The text gives no number.'),
  ];
}

function sceneOf(values: FieldValues): Scene {
  return {
    terrain: nth(TERRAINS, Number(values.terrain)),
    holdingGround: values.holdingGround === true,
    proneCover: Number(values.proneCover),
  };
}

function describe(fighter: Fighter): Pick<FigureView, 'tags' | 'stats'> {
  const { profile, wound, dents, cover, loaded, fired, lost, plan, reactions } = fighter;
  const { gear, stamina, weapons } = profile;
  const several = Math.max(0, plan.length - 1) + reactions;
  const tags = [
    wound > 0 && woundName(wound),
    fighter.wrecked && 'Wrecked',
    dents > 0 && `Light damage −${dents}D`,
    gear?.blind === true && 'Blind',
    fighter.stunned && 'Stunned',
    several > 0 && `Actions −${several}D`,
    fighter.prone && 'Prone',
    fighter.hovering && 'Hovering',
    cover > 0 && `Cover +${cover}`,
    fighter.hidden && 'Hidden',
    fighter.designated && 'Designated',
  ];
  const ammunition = weapons.flatMap(({ name, magazine, brought }, at) => {
    const spare = brought === UNCOUNTED ? 0 : brought - nth(fired, at) - nth(loaded, at);
    if (lost[at]) return [{ name, text: 'lost' }];
    return magazine === UNCOUNTED ? [] : [{ name, text: `${loaded[at]}${spare > 0 ? ` +${spare}` : ''}` }];
  });
  return {
    tags: tags.filter((tag) => tag !== false),
    stats: [
      ...(gear
        ? [codeStat('Armour', fromPips(gear.armour.side)), codeStat('Maneuver', fromPips(gear.maneuver))]
        : [codeStat('Resists', totalOf([stamina.base, ...stamina.plus]))]),
      { name: 'At', text: `${fighter.at} m` },
      ...ammunition,
    ],
  };
}

function figureFields(fighter: Fighter): Field[] {
  const { profile, wound, stunned, prone, dents, wrecked, loaded } = fighter;
  return [
    listField('wound', 'Wounds', [...woundTrack.levels.map(({ name }) => name), 'Dead'], wound),
    flagField('stunned', 'Stunned this round', stunned),
    ...(profile.gear
      ? [
          numberField('dents', 'Light damage', dents, [0, MOST_LIGHT_DAMAGE]),
          flagField('wrecked', 'Wrecked', wrecked),
          flagField('hovering', 'Hovering', fighter.hovering),
        ]
      : [flagField('prone', 'Prone', prone)]),
    ...positionFields(fighter),
    ...profile.weapons.flatMap(({ name, magazine, mountId }, at) =>
      magazine === UNCOUNTED
        ? []
        : [
            numberField(`loaded${at}`, name, nth(loaded, at), [
              0,
              mountId === null ? magazine : refill(fighter, at),
            ]),
          ],
    ),
  ];
}

function edit(fight: SegmentsFight, fighter: Fighter, values: FieldValues): void {
  const wrecked = values.wrecked === true;
  if (wrecked !== fighter.wrecked && fighter.wound < CRITICAL)
    setStatus(fight, fighter, wrecked ? 'down' : 'active');
  fighter.wrecked = wrecked;
  setWound(fight, fighter, Number(values.wound));
  fighter.stunned = values.stunned === true;
  fighter.prone = values.prone === true;
  fighter.hovering = values.hovering === true;
  fighter.dents = Number(values.dents ?? 0);
  editPosition(fighter, values);
  fighter.loaded = fighter.loaded.map((left, at) => Number(values[`loaded${at}`] ?? left));
}

export function segmentsFights(ruleset: D6Ruleset): FightRules<SegmentsFight> {
  const context: Context = { ...mechanicsOf(ruleset.dice), ruleset };
  return {
    tactics,
    rulings: [
      'Everyone stands on one line for range, and 5 m apart (vehicles 50 m) for blasts. Only thrown weapons scatter on a hit.',
      'Cover is a number that the GM sets, and small arms never run out of spare magazines.',
      `A vehicle that plays itself gives up once light damage leaves its best attack under 2D, or it has no weapon left. Unless Aggressive, a damaged one that is down to its blade falls back after round ${STALEMATE}.`,
      `Bare hands hit on 5 for ${partName(ruleset, 'strength')}, and a vehicle’s blade rolls ${partName(ruleset, 'pilot-gear')}.`,
      'Nobody who plays themselves attacks a vehicle whose average roll is beyond their highest damage. With no other enemy they run, or if they have to stay, they fire anyway.',
    ],
    boosts: [],
    lastRound: 50,
    encounterFields: [
      gapField(30),
      ...sceneFields({ terrain: 'rough', holdingGround: false, proneCover: 0 }),
    ],
    groupFields: placeFields,
    open: (blank, { values }) => ({ ...blank, gap: Number(values.gap), segment: -1, ...sceneOf(values) }),
    enlist: (fight, figure, recruit, values) => enlist(ruleset, fight, figure, recruit, values),
    beginRound,
    tasks: {
      ...roundTasks(context),
      ...attackTasks(context),
      ...blastTasks(context),
      ...damageTasks(context),
      ...warfareTasks(context),
    },
    word(fight, event) {
      if (event.kind !== 'destroyed') return wordReport(wordings, fight, event);
      const { name, profile } = nth(fight.figures, event.who);
      const mount = profile.vehicle?.mounts.find(({ id }) => id === event.mountId);
      return `${name}: ${ruleset.content.fittings.get(mount?.fittingId ?? '')?.name ?? 'a system'} is destroyed.`;
    },
    describe: (_, fighter) => describe(fighter),
    order: turnOrder,
    figureFields: (_, fighter) => figureFields(fighter),
    edit,
    interventions: (fight) => [optionTo('scene', 'Change the scene', sceneFields(fight))],
    intervene(fight, choice) {
      Object.assign(fight, sceneOf({ ...choice }));
    },
    aftermath: (_, fighter) => aftermath(fighter),
  };
}
