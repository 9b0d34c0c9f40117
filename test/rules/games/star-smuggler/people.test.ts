import { describe, expect, it } from 'vitest';
import { weeklyPay } from '#main/rules/games/star-smuggler/roles.ts';
import { totalOf } from '#shared/dice/pool.ts';
import { shipped, textsOf } from '#test/support/shipped-game.ts';

const { rules, person, readyMade } = shipped('star-smuggler');
const { people, content, equipment } = rules;

const poolOf = (who, id) => people.sheet(who).groups[0].lines.find((line) => line.id === id).pool;
const target = (who) => totalOf(poolOf(who, 'marksmanship').modifiers).pips;

describe('the crew and the pirates', () => {
  const crew = [...content.people.values()]
    .filter(({ kind }) => kind === 'pc')
    .map(({ id }) => readyMade(id));

  it('has nine: two doctors, two with side arms and five with heavy arms', () => {
    const kinds = crew.map(({ gear }) => gear[0].item.stats.kind ?? 'none');
    expect(kinds.toSorted().join(' ')).toBe('heavy heavy heavy heavy heavy none none side-arm side-arm');
    expect(crew.flatMap(equipment.carryProblems)).toEqual([]);
  });

  it('shoots at Marksmanship plus tech level: 6 at worst, and two at 10', () => {
    expect(
      crew
        .slice(0, 7)
        .map(target)
        .toSorted((a, b) => a - b),
    ).toEqual([6, 7, 8, 8, 9, 10, 10]);
    expect(target(readyMade('pirate'))).toBe(5);
    expect(readyMade('pirate').build.ratings).toEqual({ endurance: 8, marksmanship: 4, 'hand-to-hand': 6 });
  });

  it('reads each attack with its own dice', () => {
    expect(poolOf(readyMade('duke'), 'marksmanship').mechanic).toBe('heavy');
    expect(poolOf(readyMade('engineer-1'), 'marksmanship').mechanic).toBeUndefined();
    expect(poolOf(readyMade('duke'), 'hand-to-hand').mechanic).toBe('cunning');
    expect(poolOf(readyMade('emily'), 'hand-to-hand').mechanic).toBe('melee');
  });

  it('rolls the heavier of two guns of one tech level, as a fight does', () => {
    const gear = ['side-arm-tl3', 'heavy-tl3'].map((id) => ({ item: content.items.get(id), quantity: 1 }));
    expect(poolOf({ ...readyMade('duke'), gear }, 'marksmanship').mechanic).toBe('heavy');
  });

  it.each([
    ['7', '1 of 8'],
    ['8', 'Down: needs a doctor'],
    ['9', 'Dead'],
  ])('leaves Endurance 8 after %s hits at "%s"', (hits, text) => {
    expect(
      textsOf(people.sheet(readyMade('pirate', { conditions: { hits } })).derived)['endurance-left'],
    ).toBe(text);
  });

  it.each([
    ['sound', '2'],
    ['damaged', '1'],
    ['breached', '0'],
  ])('counts down a %s military suit', (suit, text) => {
    expect(textsOf(people.sheet(readyMade('duke', { conditions: { suit } })).derived).suit).toBe(text);
  });
});

describe('roles', () => {
  it.each([
    ['doctor', 3, 'side-arm-tl3', false],
    ['doctor', 0, 'military-suit', true],
    ['engineer', 3, 'heavy-tl3', false],
    ['engineer', 3, 'side-arm-tl3', true],
    ['engineer', 0, 'side-arm-tl3', false],
    ['gunner', 3, 'heavy-tl3', true],
    ['gunner', 3, 'axe', false],
  ])('a %s with Marksmanship %i carrying %s', (templateId, marksmanship, itemId, legal) => {
    const carrier = person({ templateId, ratings: { marksmanship } }, { kit: [itemId] });
    expect(equipment.carryProblems(carrier).length === 0).toBe(legal);
  });

  it.each([
    ['bodyguard', [2, 1, 1], [7, 6, 5], 5],
    ['doctor', [1, 0, 1], [6, 0, 1], 10],
    ['engineer', [2, 0, 1], [7, 5, 6], 15],
    ['gunner', [2, 1, 1], [7, 6, 5], 15],
  ])('hires a %s between %j and %j for %i a week', (templateId, worst, best, pay) => {
    const hire = (roll) =>
      people.quickNpc({ templateId, best: [], fair: [], leader: null }, () => roll).build;
    expect([0, 0.99].map((roll) => Object.values(hire(roll).ratings).slice(0, 3))).toEqual([worst, best]);
    expect(weeklyPay(content, hire(0))).toBe(pay * 100);
  });
});
