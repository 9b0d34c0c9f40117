import { z } from 'zod';
import { key, name } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { roundWordOf } from '#main/rules/encounter/wording.ts';
import { checkRevision } from '../editing.ts';
import { command, done, query } from '../endpoint.ts';
import { rulesOf } from '../ruleset.ts';
import { campaignName, houseRuleChoices } from './setting.ts';

export const settingsHandlers = {
  'campaign/get': query({
    summary: 'Gives the campaign’s name, game, currencies and house rules.',
    input: z.strictObject({}),
    run(file) {
      const { game, currencies, switches, people, fight } = rulesOf(file);
      return {
        name: campaignName.get(file),
        path: file.path,
        game: { id: game.id, name: game.name, credit: game.credit },
        currencies: currencies.filter(({ kind }) => kind !== 'allowance'),
        tracks: people.tracks,
        bioFields: people.bioFields,
        advancement: people.advancement ?? null,
        roundWord: roundWordOf(fight),
        houseRules: game.houseRules.map((rule) => ({ ...rule, chosen: switches[rule.id] })),
      };
    },
  }),

  'campaign/rename': command({
    summary: 'Renames the campaign.',
    input: z.strictObject({ name, from: z.string().optional() }),
    run(file, { name, from }) {
      checkRevision(campaignName.get(file), from);
      campaignName.set(file, name);
      return done(`Rename the campaign to ${name}`, null, 'campaign:name');
    },
  }),

  'campaign/setHouseRule': command({
    summary: 'Switches a house rule. What was already paid or rolled stays as it was.',
    input: z.strictObject({ rule: key, choice: key }),
    run(file, input) {
      const { houseRules } = rulesOf(file).game;
      const rule = houseRules.find(({ id }) => id === input.rule);
      if (!rule)
        throw new Refusal(`This game’s house rules are ${houseRules.map(({ id }) => id).join(', ')}.`);
      const choice = rule.choices.find(({ id }) => id === input.choice);
      if (!choice)
        throw new Refusal(`"${rule.name}" can be ${rule.choices.map(({ id }) => id).join(' or ')}.`);
      houseRuleChoices.set(file, { ...houseRuleChoices.get(file), [rule.id]: choice.id });
      return done(`House rule: ${rule.name}, ${choice.name}`);
    },
  }),
};
