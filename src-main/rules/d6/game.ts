import { formatPips, parseCode, toPips } from '#shared/dice/code.ts';
import type { HouseRule } from '#shared/house-rules.ts';
import { Refusal } from '#shared/refusal.ts';
import { characterPoints, moneyIn } from '../currencies.ts';
import type { DiceRules } from '../dice/dice-rules.ts';
import type { Game, Rules, Ruleset } from '../game.ts';
import type { PeopleRules } from '../people.ts';
import { advancementHouseRules, advancementOf, offer } from './advancement.ts';
import {
  creationGuide,
  creationHouseRules,
  creationPrice,
  creationRange,
  opening,
  review,
  startingBuild,
} from './creation.ts';
import { ADVANTAGE, DISADVANTAGE, type D6Definition } from './definition.ts';
import { initiativeStyle } from './initiative/style.ts';
import { tierOf } from './pools.ts';
import { quickNpc } from './quick-npc.ts';
import { segmentsStyle } from './segments/style.ts';
import { d6Sheet } from './sheet.ts';
import { inGameWords, type CombatStyle, type D6Ruleset } from './style.ts';

const styles: Record<D6Definition['style'], CombatStyle> = {
  segments: segmentsStyle,
  initiative: initiativeStyle,
};

const MAX_RATING_PIPS = 300;

function parseRating(text: string): number {
  const pips = toPips(parseCode(text));
  if (pips < 0 || pips > MAX_RATING_PIPS) {
    throw new Refusal(`A rating runs from 0D to ${formatPips(MAX_RATING_PIPS)}, so "${text}" cannot be one.`);
  }
  return pips;
}

function peopleRules(ruleset: D6Ruleset): PeopleRules {
  const { definition, style } = ruleset;
  return {
    bioFields: definition.bioFields,
    tracks: style.tracks(ruleset).map((track) => ({
      ...track,
      levels: track.levels.map((level) => ({ ...level, effect: inGameWords(ruleset, level.effect) })),
    })),
    writeInUnder(build, ratingId) {
      const tier = tierOf(ruleset, build, ratingId);
      if (tier === 'attribute') return 'skill';
      return tier === 'skill' && definition.creation.specialisationDice ? 'specialisation' : null;
    },
    formatRating: formatPips,
    parseRating,
    creationGuide: creationGuide(ruleset),
    startingBuild: (templateId) => startingBuild(ruleset, templateId),
    creationRange: (person, ratingId) => creationRange(ruleset, person, ratingId),
    creationPrice: (featureId) => creationPrice(ruleset, featureId),
    review: (person) => review(ruleset, person),
    opening: (person) => opening(ruleset, person),
    quickNpc: (request, random) => quickNpc(ruleset, request, random),
    sheet: (person) => d6Sheet(ruleset, person),
    advancement: advancementOf(ruleset),
    offer: (person, target) => offer(ruleset, person, target),
  };
}

/** How a D6 game rolls, which its house rules may change. */
export interface D6GameDice {
  houseRules: HouseRule[];
  rules(ruleset: Ruleset): DiceRules;
}

/** A D6 game from its definition. `more` adds what only that game has, such as its vehicles. */
export function d6Game(
  definition: D6Definition,
  dice: D6GameDice,
  more: (ruleset: D6Ruleset, rules: Rules) => Partial<Rules> = () => ({}),
): Game {
  const { id, name, summary, credit, money, tokens } = definition;
  const style = styles[definition.style];
  return {
    id,
    name,
    summary,
    credit,
    houseRules: [
      ...creationHouseRules(definition),
      ...advancementHouseRules(definition),
      ...style.houseRules,
      ...dice.houseRules,
    ],
    rules({ content, switches }) {
      const ruleset = { content, switches, definition, style, dice: dice.rules({ content, switches }) };
      const worded = (text: string): string => inGameWords(ruleset, text);
      const [equipment, hazards] = [style.equipment(ruleset), style.hazards(ruleset)];
      const rules: Rules = {
        dice: ruleset.dice,
        equipment: { ...equipment, describe: (item) => worded(equipment.describe(item)) },
        currencies: [
          characterPoints,
          ...tokens.map((token) => ({ ...token, unit: token.name, kind: 'token' as const })),
          ...moneyIn(money.unit, money),
        ],
        people: peopleRules(ruleset),
        hazards: { ...hazards, summary: worded(hazards.summary) },
        fight: style.fights(ruleset),
        reference: style.reference(ruleset).map((topic) => ({ ...topic, points: topic.points?.map(worded) })),
        vehicles: style.vehicles(ruleset),
        entryFields: { ...style.entryFields(ruleset), featureGroups: [ADVANTAGE, DISADVANTAGE] },
      };
      return { ...rules, ...more(ruleset, rules) };
    },
  };
}
