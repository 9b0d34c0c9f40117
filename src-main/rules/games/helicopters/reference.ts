import type { Ruleset } from '../../game.ts';
import type { Topic } from '../../reference.ts';

export function reference({ switches }: Ruleset): Topic[] {
  return [
    {
      title: 'What to roll',
      ours: true,
      points: ['A check is a stat plus one of the aircraft’s, in dice. Every bonus is more dice.'],
      table: {
        columns: ['To', 'Roll'],
        rows: [
          ['Defend', 'Wits + Combat Electronics'],
          ['Stay hidden', 'Intelligence + Combat Electronics'],
          ['Fire a door gun or hand weapon', 'Physical + Sensors'],
          ['Fire one that is guided', 'Wits + Guidance'],
        ],
      },
    },
    {
      title: 'Hits',
      ours: true,
      points: [
        `Damage is the warhead’s dice plus the margin of the hit, less whatever Armour its AP leaves. Each ${switches.damage === 'dice' ? 'die' : 'success'} costs a hit point.`,
        `Point defence must beat ${switches.missileValue === 'rolled' ? 'a roll of the firer’s Wits' : 'half of the firer’s Wits, rounded up,'} plus the missile’s countermeasures.`,
        'An attack hits when it beats the defence, by 2 more against an aircraft unless it is Anti-Aircraft. Cover adds 2 dice to defence.',
        'Each missile that gets through adds its damage. Each rocket after the first adds a third of what passes Armour.',
      ],
    },
    {
      title: 'Manoeuvres',
      ours: true,
      points: [
        'On its turn an aircraft declares one manoeuvre, moves its Speed in squares, detects, and attacks twice.',
      ],
      table: {
        columns: ['Manoeuvre', 'Roll', 'For'],
        rows: [
          ['Gun Run', 'Physical + Speed', 'Attack dice. The target’s square fires first.'],
          ['Evasive', 'Physical + Agility', 'Defence dice, with its own fire at −2'],
          ['Unmask', 'Physical + Agility against Perception + Sensors', 'Direct fire that stays hidden'],
          ['Designate', 'Perception + Sensors', 'Dice for a friend’s attack'],
          ['Break Away', 'Physical + Agility against twice Wits', 'Flying clear of an ambush'],
        ],
      },
    },
  ];
}
