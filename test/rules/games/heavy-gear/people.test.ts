import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { codeOf, d6, derivedOf, lineOf, rowsOf } from '#test/support/d6.ts';
import { personFrom } from '#test/support/fights.ts';

const game = d6('heavy-gear');
const { people, content, someone } = game;
const raise = (id) => ({ kind: 'rating', id, subject: '' });
const fromTemplate = (id, ratings = {}) => {
  const build = people.startingBuild(id);
  return personFrom(game, null, { build: { ...build, ratings: { ...build.ratings, ...ratings } } });
};

describe('content', () => {
  test('there are six attributes, 34 skills and 18 templates of 18D', () => {
    expect(Map.groupBy(content.ratings.values(), ({ parent }) => parent === null).get(false)).toHaveLength(
      34,
    );
    const totals = [...content.templates.values()].map(({ ratings }) =>
      Object.values(ratings).reduce((a, b) => a + b),
    );
    expect(totals).toEqual(Array(18).fill(54));
  });

  test('templates with lost attributes are marked', () => {
    expect([...content.templates.values()].filter(({ inferred }) => inferred).map(({ id }) => id)).toEqual([
      'marshall',
      'outlaw',
      'veteran-pilot',
    ]);
  });

  test.each([
    ['smuggler', { money: 200_000, debt: 2_500_000 }],
    ['stoic-grel', { money: 25_000 }],
  ])('the %s opens with the printed money', (id, opening) =>
    expect(people.opening(fromTemplate(id))).toEqual(opening),
  );

  test.each([
    ['paxton-r23', '5D+2 damage, range 100 m, ROF 1, 30 rounds', null],
    ['concussion-grenade', '6D damage, range 10 m, blast 2 m, cannot kill', null],
    ['katana', 'Strength+2D+2 damage, difficulty 20', null],
    ['flak-vest', '+1 against damage, −1 to Dexterity rolls', 25_000],
    ['stealth-suit', '', 4_000_000],
  ])('%s shows its numbers', (id, numbers, price) => {
    const item = content.items.get(id);
    expect([game.equipment.describe(item), item.price]).toEqual([numbers, price]);
  });
});

describe('creation', () => {
  test('a skill starts at its attribute, plus the dice added', () => {
    expect(lineOf(people.sheet(fromTemplate('sand-rider', { demolition: 6 })), 'demolition').text).toBe(
      '5D+1',
    );
  });

  const skills = ['dodge', 'gunnery', 'search', 'repair'];
  test.each([
    [[6, 6, 6, 3], '7D of 7D', []],
    [[9, 6, 6], '7D of 7D', ['Dodge can take from 0D to +2D at creation.']],
    [[6, 6, 6, 6], '8D of 7D', ['Skills are over budget: 8D of 7D.']],
    [[4], '1D+1 of 7D', ['Dodge must take whole dice at creation.']],
  ])('pips %j come to %s', (spent, text, problems) => {
    const review = people.review(
      fromTemplate('grunt', Object.fromEntries(spent.map((steps, at) => [skills[at], steps]))),
    );
    expect([review.budgets[0].text, review.problems]).toEqual([text, problems]);
  });

  test('the template fixes the attributes, and a player character needs one', () => {
    expect(people.creationRange(fromTemplate('grunt'), 'strength')).toBeNull();
    expect(people.review(fromTemplate('grunt', { strength: 15 })).problems).toEqual([
      'Strength is fixed at 3D+2 by the template.',
    ]);
    expect(people.review(fromTemplate(null)).problems).toEqual([
      'Choose a template: it sets the attributes.',
    ]);
  });

  test('an NPC has 2D attributes, two skills at 4D and related ones at 3D', () => {
    const request = { templateId: null, best: ['command', 'search'], fair: ['bureaucracy'], leader: null };
    const { build } = people.quickNpc(request, seedrandom.alea('npc'));
    expect(build.ratings).toEqual(content.people.get('eustace-qamuun').build.ratings);
    const sheet = people.sheet(personFrom(game, null, { build }));
    expect(['strength', 'command', 'search', 'bureaucracy'].map((id) => lineOf(sheet, id).text)).toEqual([
      '2D',
      '4D',
      '4D',
      '3D',
    ]);
  });

  test('the dice choose an NPC’s skills when the GM does not', () => {
    const { build } = people.quickNpc(
      { templateId: null, best: [], fair: [], leader: null },
      seedrandom.alea('npc'),
    );
    expect(Object.values(build.ratings).slice(6).sort()).toEqual([3, 3, 6, 6]);
  });

  test('ratings are read as written, and nonsense is refused', () => {
    expect(people.formatRating(people.parseRating('3d + 2'))).toBe('3D+2');
    expect(() => people.parseRating('lots')).toThrow('not a dice code');
    expect(() => people.parseRating('101D')).toThrow(/100/);
  });
});

describe('advancement', () => {
  test.each([
    ['4D+1', 4, 'Gunnery 4D+1 → 4D+2'],
    ['4D+2', 4, 'Gunnery 4D+2 → 5D'],
    ['5D', 5, 'Gunnery 5D → 5D+1'],
  ])('a pip at %s costs %i', (code, cost, label) => {
    expect(people.offer(someone({ gunnery: code }), raise('gunnery'))).toMatchObject({
      cost,
      label,
      steps: 1,
      problem: null,
    });
  });

  test.each([
    ['printed', 'Gunnery 3D+2 → 4D+2'],
    ['pip', 'Gunnery 3D+2 → 4D'],
  ])('a new skill costs its attribute’s dice (%s)', (newSkill, label) => {
    expect(
      d6('heavy-gear', { newSkill }).people.offer(someone({ mechanical: '3D+2' }), raise('gunnery')),
    ).toMatchObject({ cost: 3, label });
  });

  test('attributes never rise', () => expect(people.offer(someone(), raise('strength'))).toBeNull());
});

describe('the sheet', () => {
  test.each([
    [['flak-vest', 'flak-helmet'], '3D+4', '4D−2'],
    [['pilot-helmet', 'flak-helmet'], '3D+3', '4D−1'],
    [['turtleshell', 'flak-vest', 'flak-helmet'], '4D+2', '3D'],
  ])('wearing %j resists with %s and dodges with %s', (kit, resistance, dodge) => {
    const sheet = people.sheet(someone({ stamina: '3D+2', dodge: '4D' }, { kit }));
    expect([
      derivedOf(sheet).resistance,
      codeOf(lineOf(sheet, 'dodge').pool),
      codeOf(lineOf(sheet, 'search').pool),
    ]).toEqual([resistance, dodge, '3D']);
  });

  test('armour that is only carried does nothing', () => {
    const person = someone({}, { kit: ['flak-vest'] });
    person.gear[0].worn = false;
    expect(derivedOf(people.sheet(person)).resistance).toBe('3D');
  });

  test('an injury costs a die on every roll but damage and resistance', () => {
    const sheet = people.sheet(
      someone({ dexterity: '3D+2' }, { kit: ['paxton-p9', 'cutlass'], conditions: { wounds: 'injured' } }),
    );
    expect(lineOf(sheet, 'search').pool.modifiers.at(-1)).toEqual({ label: 'Injured', dice: -1, pips: 0 });
    expect(derivedOf(sheet)).toEqual({ resistance: '3D', move: '30 m' });
    expect(rowsOf(sheet)).toEqual([
      ['Paxton P9 Pistol (15 rounds)', '2D+2', '3D+1', '5 m', '10 m', '20 m', '40 m'],
      ['Cutlass (difficulty 10)', '2D+2', '5D+2', '', '', '', ''],
    ]);
  });

  test('a write-in skill stands under its attribute, and takes no specialisations', () => {
    const person = someone(
      { origami: '4D' },
      { build: { writeIns: [{ id: 'origami', name: 'Origami', parent: 'dexterity' }] } },
    );
    expect(people.sheet(person).groups[0].lines.at(-1)).toMatchObject({
      name: 'Origami',
      text: '4D',
      writeIn: true,
    });
    expect(['dexterity', 'origami'].map((id) => people.writeInUnder(person.build, id))).toEqual([
      'skill',
      null,
    ]);
  });
});

test.each([
  ['grunt', '4D+2'],
  ['sand-rider', '4D+1'],
])('the knife of a %s does %s', (templateId, damage) => {
  const { people, content, someone } = d6('heavy-gear');
  const { kit } = content.templates.get(templateId);
  const person = someone({}, { kit: kit.map(({ itemId }) => itemId) });
  const sheet = people.sheet({ ...person, build: people.startingBuild(templateId) });
  expect(rowsOf(sheet).find(([name]) => name.includes('Knife'))).toContain(damage);
});
