import { onOffer } from '#shared/content/entry.ts';
import { choicesOf, flagField, numberField, type FormField, type FormSection } from '#shared/homebrew.ts';
import type { GameData } from '#main/rules/d6/game-data.ts';
import { PARTS } from '#main/rules/d6/parts.ts';
import type { CampaignRules } from '../ruleset.ts';

const text = (id: string, name: string): FormField => ({ id, name, kind: 'text', required: true });
const count = (...args: Parameters<typeof numberField>): FormField => ({
  ...numberField(...args),
  required: true,
});
const pick = (id: string, name: string, names: Record<string, string>): FormField => ({
  id,
  name,
  kind: 'choice',
  required: true,
  choices: choicesOf(names),
});

const dice: FormSection = {
  title: 'Dice',
  fields: [
    pick('dice.onOne', 'A 1 on the Wild Die', {
      dropBoth: 'Removes itself and the best die',
      dropBest: 'Removes the best die',
      complication: 'Brings a complication',
      nothing: 'Is only a 1',
      none: 'There is no Wild Die',
    }),
    count('dice.pointsARoll', 'Dice that points can add'),
    count('dice.usualDifficulty', 'Usual difficulty', 1, 1000),
    flagField('dice.explodes', 'A 6 on it is thrown again'),
    flagField('dice.mayKeep', 'Keep the dice for a complication'),
    flagField('dice.onDamage', 'Damage has a Wild Die too'),
    {
      id: 'dice.difficulties',
      name: 'Difficulties',
      kind: 'list',
      fields: [text('name', 'Difficulty'), count('value', 'Number', 1, 1000)],
    },
  ],
};

const creation: FormSection = {
  title: 'Making a character',
  note: 'In whole dice. An advantage costs a skill die a rank, and a disadvantage gives one.',
  fields: [
    count('creation.attributeDice', 'Attribute dice'),
    count('creation.attributeMin', 'Lowest attribute'),
    count('creation.attributeMax', 'Highest attribute'),
    count('creation.skillDice', 'Skill dice'),
    count('creation.maxDicePerSkill', 'Most on one skill'),
    count('creation.specialisationDice', 'Specialisation dice for a skill die'),
    count('creation.freeAdvantages', 'Free advantages'),
    count('creation.maxDisadvantageDice', 'Most from disadvantages'),
    flagField('creation.splitDice', 'A die splits into three pips'),
    flagField('creation.fixedByTemplate', 'Templates fix the attributes'),
  ],
};

const advancement: FormSection = {
  title: 'Advancement',
  note: 'A pip costs this many points for each whole die that the rating has. A trait costs it for each rank.',
  fields: [
    count('advancement.skill', 'Skill price', 0, 1000),
    count('advancement.attribute', 'Attribute price (0: never rises)', 0, 1000),
    count('advancement.attributeMax', 'Attributes rise to (dice)'),
    count('advancement.newSkillPips', 'Pips that a new skill gains', 1, 9),
    count('advancement.advantage', 'Advantage price', 0, 1000),
    count('advancement.shedDisadvantage', 'Price to shed a disadvantage', 0, 1000),
    flagField('advancement.onePipASession', 'One pip a rating a session'),
  ],
};

const currency: FormSection = {
  title: 'Currency',
  fields: [
    text('moneyUnit', 'Money sign'),
    text('token.name', 'Name of the token'),
    pick('token.effect', 'Spending a token', {
      double: 'Doubles the dice',
      reroll: 'Rolls again',
      nothing: 'Is for the GM to rule on',
    }),
    { id: 'opening.money', name: 'Starting money', kind: 'money', required: true },
    count('opening.points', 'Starting points'),
    count('opening.tokens', 'Starting tokens'),
  ],
};

const people: FormSection = {
  title: 'Sheets and quick NPCs',
  fields: [
    count('npc.attribute', 'NPC attribute dice', 0, 20),
    count('npc.best', 'Their best skills', 0, 20),
    count('npc.fair', 'Their fair skills', 0, 20),
    {
      id: 'bioFields',
      name: 'Facts on the sheet',
      kind: 'list',
      fields: [{ id: 'id', name: 'Id', kind: 'id' }, text('name', 'Fact')],
    },
  ],
};

export function gameForm(rules: CampaignRules, { style }: GameData): FormSection[] {
  const choices = onOffer(rules.content.ratings).map(({ id, name }) => ({ id, name }));
  const game: FormSection = {
    title: 'The game',
    note: 'A change of combat style clears wounds and the records of past fights, since each style keeps its own.',
    fields: [
      text('name', 'Name of the game'),
      { id: 'credit', name: 'Credit', kind: 'text' },
      pick('style', 'Combat style', {
        initiative: 'Initiative order, against a Defence',
        segments: 'Declared actions, in segments',
      }),
    ],
  };
  const parts = Object.entries(PARTS[style]).map(([id, name]): FormField => ({
    id: `parts.${id}`,
    name,
    kind: 'choice',
    choices,
  }));
  return [
    game,
    dice,
    creation,
    advancement,
    currency,
    people,
    { title: 'What fights roll', note: 'Any attribute or skill can play each part.', fields: parts },
  ];
}

/** The data with every part of its style named, as the form shows it. */
export function withEveryPart(data: GameData): GameData {
  const own = Object.keys(PARTS[data.style]).map((id) => [id, id] as const);
  return { ...data, parts: { ...Object.fromEntries(own), ...data.parts } };
}

/** What is allowed while a game is half made, but needs seeing to before play. */
export function gameWarnings(rules: CampaignRules, data: GameData): string[] {
  const ratings = onOffer(rules.content.ratings);
  const attributes = ratings.filter(({ parent }) => parent === null).length;
  const { fixedByTemplate, attributeDice, attributeMin, attributeMax } = data.creation;
  const unplayed = Object.entries(PARTS[data.style])
    .filter(([part]) => !ratings.some(({ id }) => id === (data.parts[part] ?? part)))
    .map(([, name]) => name.toLowerCase());
  const misfit = attributeDice < attributes * attributeMin || attributeDice > attributes * attributeMax;
  return [
    attributes === 0 && 'The game has no attributes yet. Add them on the Attributes tab.',
    attributes > 0 &&
      !fixedByTemplate &&
      misfit &&
      `${attributeDice}D cannot be shared among ${attributes} attributes of ${attributeMin}D to ${attributeMax}D each.`,
    unplayed.length > 0 &&
      `Choose what fights roll, at the foot of this page, or these roll no dice: ${unplayed.join('; ')}.`,
  ].filter((warning) => warning !== false);
}
