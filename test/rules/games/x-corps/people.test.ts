import { describe, expect, test } from 'vitest';
import { codeOf, d6, derivedOf, lineOf, rowsOf } from '#test/support/d6.ts';

const game = d6('x-corps');
const { people, content, someone, stock } = game;
const target = (id, kind = 'rating', subject = '') => ({ kind, id, subject });
const cars = { writeIns: [{ id: 'cars', name: 'Cars', parent: 'driving' }] };
const rolls = (person, id, rules = game) => codeOf(lineOf(rules.people.sheet(person), id).pool);

describe('the library', () => {
  test.each([
    ['aggressive-lawyer', '1D', '6', '9', '4', 6],
    ['taxi-driver', '2D', '7', '10', '6', 7],
    ['frustrated-security-guard', '2D', '8', '10', '7', 8],
    ['paramedic', '1D', '6', '9', '4', 5],
    ['nosy-reporter', '1D', '6', '10', '5', 7],
    ['student', '1D', '6', '10', '5', 7],
    ['fighter-pilot', '1D', '6', '10', '5', 7],
    ['field-doctor', '1D', '6', '10', '5', 7],
    ['demolitions-expert', '2D', '7', '10', '6', 7],
    ['recon-specialist', '2D', '7', '11', '7', 7],
    ['soldier', '2D', '8', '10', '7', 6],
    ['sniper', '2D', '7', '10', '6', 6],
    ['average-citizen', '1D', '6', '9', '4'],
    ['criminal', '2D', '7', '9', '6'],
    ['human-soldier', '2D', '8', '10', '7'],
    ['pla-soldier', '2D', '7', '9', '6'],
    ['tiandun-agent', '2D', '7', '10', '7'],
    ['chandra-soldier', '3D', '2D+9', '11', '5'],
    ['chandra-bloodhound', '3D', '2D+9', '12', '10'],
    ['chandra-officer', '3D', '2D+9', '11', '9'],
    ['chandra-goliath', '4D', '3D+12', '11', '5'],
  ])('%s has the printed values', (id, bonus, resistance, defence, movement, skillDice) => {
    const person = stock(id, { kit: [] });
    expect(derivedOf(people.sheet(person))).toMatchObject({
      'damage-bonus': bonus,
      resistance,
      defence,
      movement,
    });
    const marked = people.sheet(person).derived.filter(({ inferred }) => inferred);
    expect(marked.map(({ id }) => id)).toEqual(skillDice ? [] : ['standard-of-living']);
    expect(people.review(person).budgets.map(({ text }) => text)).toEqual(
      skillDice ? ['18D of 18D', `${skillDice}D of 7D`] : [],
    );
  });

  test('a printed value rises with its attribute, and is then ours', () => {
    const { derived } = people.sheet(stock('soldier', { kit: [], build: { ratings: { agility: 12 } } }));
    expect(derived.slice(0, 4).map(({ text, inferred }) => [text, inferred !== null])).toEqual([
      ['11', true],
      ['8', false],
      ['2D', false],
      ['8', true],
    ]);
  });

  test('there are 49 skills', () =>
    expect([...content.ratings.values()].filter(({ parent }) => parent)).toHaveLength(49));

  test.each([
    ['chandra-officer', '5D+9'],
    ['chandra-goliath', '7D+12'],
    ['tiandun-agent', '9'],
  ])('%s resists with %s in armour', (id, resistance) =>
    expect(derivedOf(people.sheet(stock(id))).resistance).toBe(resistance),
  );
});

describe('the sheet', () => {
  test('derived values use whole dice, are marked as ours, and give way to a printed value', () => {
    const ratings = { agility: '2D+1', strength: '3D+2' };
    expect(derivedOf(people.sheet(someone(ratings)))).toEqual({
      'damage-bonus': '2D',
      resistance: '7',
      defence: '9',
      movement: '5',
      'standard-of-living': '3',
    });
    const { derived } = people.sheet(
      someone(ratings, { build: { printed: { defence: '14', movement: 'fast' } } }),
    );
    expect(derived[0]).toMatchObject({ text: '14', inferred: null });
    expect(derived[3]).toMatchObject({ text: '5', inferred: expect.stringContaining('ours') });
  });

  test('a specialisation is rolled apart from its skill, and a missing skill rolls the attribute', () => {
    const person = someone({ dexterity: '2D', driving: '3D', cars: '4D' }, { build: cars });
    expect(['cars', 'driving', 'piloting'].map((id) => rolls(person, id))).toEqual(['4D', '3D', '2D']);
    expect(
      ['cars', 'piloting', 'dexterity'].map((id) =>
        rolls(person, id, d6('x-corps', { untrained: 'penalty' })),
      ),
    ).toEqual(['4D', '1D', '2D']);
  });

  test('a specialisation below its skill is kept, warned of, and not rolled', () => {
    const sheet = people.sheet(stock('chandra-officer'));
    expect(lineOf(sheet, 'chandra-disruptors').text).toBe('4D+1');
    expect(sheet.warnings).toEqual([expect.stringContaining('below its skill')]);
    expect(rowsOf(sheet)[0].slice(0, 3)).toEqual(['Heavy Disruptor', '6D', '9D']);
    expect(rowsOf(people.sheet(stock('chandra-soldier')))[0][1]).toBe('5D+1');
  });

  test.each([
    [{ stress: 'nervous' }, '3D 3D 3D 2D 3D 3D'],
    [{ stress: 'stressed' }, '3D 2D 3D 2D 3D 3D'],
    [{ stress: 'distressed' }, '2D 2D 3D 2D 3D 3D'],
    [{ stress: 'panicked' }, '2D 2D 3D 2D 3D 2D'],
    [{ wounds: 'wounded', stress: 'nervous' }, '2D 2D 2D 1D 2D 2D'],
    [{ wounds: 'severely-wounded' }, '1D 1D 1D 1D 1D 1D'],
    [{ wounds: 'incapacitated' }, '0D 0D 0D 0D 0D 0D'],
  ])('%j leaves the attributes’ skills at %s', (conditions, expected) => {
    const { groups } = people.sheet(someone({}, { conditions }));
    expect(groups.map(({ lines }) => codeOf(lines[0].pool)).join(' ')).toBe(expected);
  });

  test.each([
    ['strength', '6D'],
    ['bonus', '5D'],
  ])('a sword that adds %s does %s, and fists the Damage Bonus', (meleeDamage, damage) => {
    const rows = rowsOf(d6('x-corps', { meleeDamage }).people.sheet(someone({}, { kit: ['sword'] })));
    expect(rows.map((row) => row[2])).toEqual([damage, '2D']);
  });

  test('Medicine or rest heals one level', () => {
    const remedies = people.tracks[0].levels.map((level) =>
      level.remedies?.map(({ name, difficulty }) => `${name} ${difficulty}`),
    );
    expect(remedies).toEqual([
      undefined,
      ['Treatment 15', 'Rest 3 days 6'],
      ['Treatment 15', 'Rest 3 days 6'],
      ['Treatment 20', 'Rest 2 weeks 8'],
      ['Treatment 30', 'Rest 5 weeks 8'],
    ]);
    expect(people.tracks[0].levels[3].remedies[0].to).toBe('severely-wounded');
  });
});

describe('creation', () => {
  const review = (ratings, build = {}, rules = game) => rules.people.review(someone(ratings, { build }));

  test('a player character starts with 18D of attributes, 5 points and 1 Guts', () => {
    expect(Object.values(people.startingBuild(null).ratings)).toEqual([9, 9, 9, 9, 9, 9]);
    expect(people.opening(someone())).toEqual({ points: 5, guts: 1 });
    expect(people.opening(stock('criminal'))).toEqual({});
  });

  test.each([
    [{ strength: '3D+1' }, 'Attributes are over budget: 18D+1 of 18D.'],
    [{ strength: '5D+1', agility: '1D', presence: '2D' }, 'Strength must start between 1D and 5D.'],
    [{ dodge: '6D+1' }, 'Dodge can take from 0D to +3D at creation.'],
  ])('%j is refused', (ratings, problem) => expect(review(ratings).problems).toEqual([problem]));

  test('the first advantage is free, the next costs 1D, and a disadvantage gives 1D a rank', () => {
    const features = [{ id: 'marksman' }, { id: 'tempered' }, { id: 'enemy', rank: 2 }];
    expect(review({}, { features }).budgets[1].text).toBe('1D of 9D');
  });

  test('one pool of points buys attribute dice at four and skill dice at one', () => {
    const pooled = d6('x-corps', { creationBudget: 'pointPool' });
    expect(review({ strength: '4D', dodge: '6D' }, {}, pooled)).toMatchObject({
      budgets: [{ text: '79 of 79' }],
      problems: [],
    });
  });
});

describe('advancement', () => {
  test.each([
    ['driving', '4D+2', 4],
    ['driving', '5D', 5],
    ['cars', '5D', 3],
    ['cars', '6D', 3],
    ['strength', '3D+2', 30],
  ])('a pip of %s at %s costs %i', (id, code, cost) => {
    expect(people.offer(someone({ [id]: code }, { build: cars }), target(id))).toMatchObject({
      cost,
      steps: 1,
      problem: null,
    });
  });

  test('a new skill gains a pip for its attribute’s dice, and an attribute stops at 5D', () => {
    expect(people.offer(someone(), target('dodge'))).toMatchObject({ cost: 3, label: 'Dodge 3D → 3D+1' });
    expect(people.offer(someone({ strength: '5D' }), target('strength')).problem).toMatch('above 5D');
  });

  test.each([
    ['driving', 'driving', true],
    ['driving', 'cars', true],
    ['cars', 'driving', true],
    ['dexterity', 'driving', false],
    ['dodge', 'driving', false],
  ])('after %s rose this session, %s is barred: %s', (raised, id, barred) => {
    const person = someone({ driving: '4D', cars: '5D' }, { build: cars, recentAdvances: [target(raised)] });
    expect(people.offer(person, target(id)).problem !== null).toBe(barred);
  });

  test('an advantage costs 5 a rank, and shedding a disadvantage costs 10 a rank', () => {
    const person = someone(
      {},
      { build: { features: [{ id: 'marksman' }, { id: 'enemy', subject: 'Tiandun', rank: 2 }] } },
    );
    expect(people.offer(person, target('tempered', 'feature')).cost).toBe(5);
    expect(people.offer(person, target('enemy', 'shed', 'Tiandun'))).toMatchObject({ cost: 20, steps: 2 });
    for (const barred of [
      target('marksman', 'feature'),
      target('quirk', 'feature'),
      target('marksman', 'shed'),
    ]) {
      expect(people.offer(person, barred)).toBeNull();
    }
  });
});
