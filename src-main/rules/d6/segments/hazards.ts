import { stepsDown } from '#shared/sheet.ts';
import { nth } from '../../encounter/fight.ts';
import { hazardPool, type HazardRules } from '../../hazards.ts';
import { partName, type D6Ruleset } from '../style.ts';
import { personalSeverity } from './fight/damage.ts';
import { woundAfter } from './fight/tables.ts';
import { resistanceOf, woundTrack } from './sheet.ts';

export function segmentsHazards(ruleset: D6Ruleset): HazardRules {
  const { id, levels } = woundTrack;
  const name = (part: string): string => partName(ruleset, part);
  return {
    examples: [
      `${name('search')} 15: the tripwire`,
      `${name('strength')} or ${name('dodge')} 14, else 3D damage`,
      `${name('dodge')} vs 4D`,
      `${name('stamina')} 10 x3, else Injured`,
    ],
    summary: 'Damage is rolled against Stamina and armour, as in a fight on foot.',
    inferred: false,
    damage(person, code, roll) {
      const damage = roll(hazardPool('Damage', code, 'damage'));
      const severity = personalSeverity({ ruleset }, damage, roll(resistanceOf(ruleset, person)));
      if (severity === 0) return { remark: 'stunned' };
      const wound = stepsDown(woundTrack, person.conditions);
      return { levels: { [id]: nth(levels, woundAfter(wound, severity, false)).id } };
    },
  };
}
