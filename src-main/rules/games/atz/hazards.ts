import type { HazardRules } from '../../hazards.ts';

export const hazards: HazardRules = {
  examples: [
    'REP: hold your nerve',
    'REP 1, else 4 damage',
    'Sav 2',
    'Pep vs 3D',
    'REP 1 x3, else Lightly wounded',
  ],
  summary: '“4 damage” wounds as a shot by REP 4 does: on a d6, 1 kills and up to 4 is out of the fight.',
  inferred: true,
  damage(_, { dice, pips }, roll) {
    const face = roll({ label: 'Damage', formula: '1d6', modifiers: [] });
    if (face > dice + pips) return { remark: 'knocked down' };
    return { levels: { wounds: 'out' }, dead: face === 1 };
  },
};
