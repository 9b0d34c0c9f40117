import { z } from 'zod';
import { id } from '#shared/fields.ts';
import { choiceSchema } from '#shared/fight.ts';
import { Refusal } from '#shared/refusal.ts';
import { checkedChoice } from '#main/rules/encounter/fields.ts';
import { command, done } from '../endpoint.ts';
import { encounters, fightRulesOf } from './encounters.ts';
import { openFight } from './opening.ts';

export const boardHandlers = {
  'encounters/editBoard': command({
    summary: 'Changes an encounter’s map with one of its terrain tools, before the fight.',
    input: z.strictObject({ id, choice: choiceSchema }),
    run(file, input) {
      const encounter = encounters.get(file, input.id);
      const rules = fightRulesOf(file);
      const fight = openFight(file, encounter);
      const tools = rules.board?.(fight, 'gm').tools.filter(({ terrain }) => terrain) ?? [];
      if (!rules.layout || tools.length === 0) throw new Refusal(`${encounter.name} has no map to change.`);
      const offered = rules
        .interventions(fight)
        .filter(({ choice }) => tools.some(({ action }) => action === choice.action));
      const { option, choice } = checkedChoice(offered, input.choice);
      rules.intervene(fight, choice);
      encounters.update(file, encounter.id, { setup: { ...encounter.setup, board: rules.layout(fight) } });
      return done(`${option.label} in ${encounter.name}`);
    },
  }),
};
