import * as fc from 'fast-check';
import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import { missileValue, weaponSchema } from '#main/rules/games/helicopters/weapons.ts';
import { totalOf } from '#shared/dice/pool.ts';
import { shipped, textsOf } from '#test/support/shipped-game.ts';

const { rules, person, readyMade } = shipped('helicopters');
const { people, content } = rules;
const STATS = ['physical', 'wits', 'intelligence', 'perception', 'charisma', 'integrity'];

function built(templateId, stats, features = [], rest = {}) {
  const held = features.map((feature) => (typeof feature === 'string' ? { id: feature } : feature));
  const ratings = Object.fromEntries(STATS.map((id, at) => [id, stats[at]]));
  return person(
    { templateId, ratings, features: [...people.startingBuild(templateId).features, ...held] },
    rest,
  );
}

const withAllies = (followers = []) => ({ leader: { build: readyMade('transport-pilot').build, followers } });

describe('creation', () => {
  it.each([
    ['one stat at 10', [1, 10, 1, 1, 1, 1], ['hot-shot'], 15, []],
    ['a point over', [3, 4, 2, 3, 2, 2], ['patrick'], 16, ['That comes to 16 CP, and the budget is 15.']],
    ['a stat of 0', [3, 5, 2, 3, 2, 0], ['patrick'], 15, ['Integrity is 0, but runs from 1 to 10.']],
    [
      'two traits',
      [3, 4, 2, 3, 2, 1],
      ['patrick', 'hot-shot'],
      15,
      ['This character may choose one trait, not 2.'],
    ],
    ['no trait', [3, 4, 2, 3, 2, 1], [], 15, ['Choose a trait.']],
    ['advantages', [2, 4, 1, 2, 2, 1], ['sixth-sense', 'allies', 'additional-fate'], 15, []],
    [
      'a repeated advantage',
      [2, 2, 2, 2, 2, 2],
      ['patrick', { id: 'zr-uniform', rank: 2 }],
      14,
      ['ZR Uniform cannot be taken 2 times.'],
    ],
    [
      'an advantage with no subject',
      [2, 2, 2, 2, 2, 2],
      ['patrick', 'favourite-enemy'],
      13,
      ['Say what Favourite Enemy applies to.'],
    ],
    [
      'a troop’s free training',
      [2, 2, 2, 2, 2, 2],
      ['patrick', 'basic-ground-pounder'],
      12,
      ['Ground Pounder (basic) comes only with another template.'],
    ],
  ])('reviews a pilot with %s', (_, stats, features, spent, problems) => {
    const review = people.review(built('pilot', stats, features));
    expect(review.budgets[0]).toMatchObject({ spent, total: 15 });
    expect(review.problems).toEqual(problems);
  });

  it.each([
    ['named-npc', 12, ['patrick']],
    ['crew-chief', 12, ['patrick']],
    ['troop-leader', 12, ['patrick']],
    ['troop', 10, []],
  ])('gives a %s %i points, and 3 more with Allies', (templateId, total, traits) => {
    const stats = [total - 5, 1, 1, 1, 1, 1];
    expect(people.review(built(templateId, stats, traits))).toMatchObject({
      problems: [],
      budgets: { 0: { spent: total, total } },
    });
    expect(people.review(built(templateId, stats, [...traits, 'hot-shot'])).problems).toHaveLength(1);
    expect(people.review(built(templateId, stats, traits, withAllies())).budgets[0].total).toBe(total + 3);
  });

  it('lets Allies promote two NPCs and no more', () => {
    const stats = [3, 2, 2, 2, 2, 2];
    const promoted = built('troop', stats, ['patrick']).build;
    const plain = built('troop', stats).build;
    const problems = (followers) =>
      people.review(built('troop', stats, ['hot-shot'], withAllies(followers))).problems;
    expect(problems([promoted, plain, plain])).toEqual([]);
    expect(problems([promoted, promoted])).toEqual([expect.stringContaining('already promoted two')]);
  });

  it('keeps unspent points, and starts with one fate plus any bought', () => {
    const pilot = built('pilot', [2, 2, 2, 2, 1, 1], ['patrick', { id: 'additional-fate', rank: 2 }]);
    expect(people.opening(pilot)).toEqual({ points: 3, fate: 3 });
  });

  it('rolls only legal NPCs, who spend their whole budget', async () => {
    const templates = fc.constantFrom(...content.templates.keys());
    await fc.assert(
      fc.property(
        fc.string(),
        templates,
        fc.boolean(),
        fc.subarray(STATS),
        (seed, templateId, allied, best) => {
          const { leader } = allied ? withAllies() : { leader: null };
          const { build } = people.quickNpc({ templateId, best, fair: [], leader }, seedrandom.alea(seed));
          const { problems, budgets } = people.review(person(build, { leader }));
          expect(problems).toEqual([]);
          expect(budgets[0].spent).toBe(budgets[0].total);
        },
      ),
    );
  });

  it.each([...content.people.keys()])('has a legal ready-made %s', (id) => {
    expect(people.review(readyMade(id)).problems).toEqual([]);
  });
});

describe('advances', () => {
  const pilot = built('pilot', [1, 10, 1, 1, 1, 1], ['patrick', 'zr-uniform']);
  const offer = (kind, id, subject = '') => people.offer(pilot, { kind, id, subject });

  it('cost what they cost at creation', () => {
    expect(offer('rating', 'physical')).toMatchObject({ cost: 1, label: 'Physical 1 → 2', problem: null });
    expect(offer('feature', 'allies')).toMatchObject({ cost: 2, problem: null });
    expect(people.grantedBy({ kind: 'feature', id: 'additional-fate', subject: '' })).toEqual({ fate: 1 });
  });

  it('stop at 10, and never sell a trait or a second copy', () => {
    expect(offer('rating', 'wits').problem).toBe('Wits cannot pass 10.');
    expect(offer('feature', 'hot-shot')).toBeNull();
    expect(offer('shed', 'zr-uniform')).toBeNull();
    expect(offer('feature', 'zr-uniform').problem).toBe('ZR Uniform cannot be taken again.');
  });
});

describe('the sheet', () => {
  it('offers traits on the rolls that they can help, without counting them', () => {
    const features = ['hey-good-looking', 'zr-uniform', { id: 'favourite-enemy', subject: 'Fast movers' }];
    const { lines } = people.sheet(built('pilot', [2, 2, 2, 2, 4, 1], features)).groups[0];
    const extras = (id) =>
      lines
        .find((line) => line.id === id)
        .pool.modifiers.filter(({ off }) => off)
        .map(({ dice }) => dice);
    expect(extras('charisma')).toEqual([4, 3, 3]);
    expect(extras('wits')).toEqual([4, 3]);
    expect(totalOf(lines[4].pool.modifiers).dice).toBe(4);
  });

  it('works out a troop on foot', () => {
    const kit = [{ itemId: 'infantry-kit', worn: true }, 'rifle', 'machine-gun', 'payload-gun'];
    const mastery = [{ id: 'weapon-master', subject: 'rifle' }];
    const sheet = people.sheet(
      built('troop', [3, 2, 1, 1, 1, 1], mastery, { kit, conditions: { wounds: 'wounded' } }),
    );
    expect(textsOf(sheet.derived)).toMatchObject({
      defence: '5',
      detection: '3',
      'move-under-fire': '8',
      'hit-points': '1',
      armour: '1',
    });
    expect(sheet.tables[0].rows.map((row) => row.map(({ text }) => text))).toEqual([
      ['Rifle', '11', '1', '', 'Range 1, Suppression 1'],
      ['Machine Gun', '8', '2', '', 'Range 1, Suppression 4'],
      ['Payload Gun', '5', '3', '', 'Range 2, No line of sight needed'],
    ]);
  });

  it('values a missile at half Wits, rounded up, plus its warhead’s countermeasures', () => {
    const brilliant = weaponSchema.parse(content.fittings.get('brilliant').stats);
    expect(brilliant.warheads.map((warhead) => missileValue(5, brilliant, warhead))).toEqual([6, 6, 6, 4]);
  });
});
