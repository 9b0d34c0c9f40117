import { stepsDown } from '#shared/sheet.ts';
import { nth } from '../../encounter/fight.ts';
import type { HazardRules } from '../../hazards.ts';
import { gearWith } from '../../plain-stats/sheet-lines.ts';
import { dice } from '../../plain-stats/stats.ts';
import { kitSchema, wounds } from './sheet.ts';

export const hazards: HazardRules = {
  examples: ['Perception 3: the wire', 'Physical or Wits 2, else 4 damage', 'Charisma vs 5', 'Wits 2 x3'],
  summary: 'Damage is that many dice less Armour, and each success costs a hit point on foot.',
  inferred: true,
  damage({ gear, conditions }, code, roll) {
    const armour = gearWith(gear, kitSchema).find(({ worn }) => worn)?.stats.armour ?? 0;
    const lost = roll({
      label: 'Damage',
      modifiers: [dice('Base', code.dice + code.pips), dice('Armour', -armour)],
    });
    if (lost === 0) return { remark: 'unhurt' };
    const { id, levels } = wounds;
    return {
      levels: { [id]: nth(levels, Math.min(stepsDown(wounds, conditions) + lost, levels.length - 1)).id },
    };
  },
};
