import type { FightRules } from '../../../../encounter/fight-rules.ts';

export const tactics: FightRules['tactics'] = [
  {
    id: 'steady',
    name: 'Steady',
    summary:
      'Closes until a weapon bears. Aircraft unmask while hidden, designate if lightly armed, evade when hurt, size volleys to the target, land troops by the objective, call support and keep fate for defence.',
  },
  {
    id: 'aggressive',
    name: 'Aggressive',
    summary: 'As Steady, but makes Gun Runs, fires larger volleys, spends fate to hit and never breaks away.',
  },
  {
    id: 'cautious',
    name: 'Cautious',
    summary:
      'As Steady, but flies evasively once detected, and leaves the map at a quarter of its hit points.',
  },
  {
    id: 'ambush',
    name: 'Ambush',
    summary: 'Ground units stay where they are, and fire when something comes in reach.',
  },
];
