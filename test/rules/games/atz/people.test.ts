import { chanceOf } from '#main/rules/dice/dice-rules.ts';
import { describe, expect, it } from 'vitest';
import { shipped, textsOf } from '#test/support/shipped-game.ts';

const { rules, person, readyMade, machine } = shipped('atz');
const { people, content } = rules;

/** Dice that show these faces in turn. */
function faces(...rolled) {
  return () => ((rolled.shift() ?? 1) - 0.5) / 6;
}

describe('the scenario’s people', () => {
  it('has the squad of eight as printed', () => {
    const squad = [...content.people.values()].filter(({ kind }) => kind === 'pc');
    expect(
      squad.map(({ build: { ratings } }) => `${ratings.rep}${ratings.pep}${ratings.sav}`).join(' '),
    ).toBe('534 523 421 412 432 321 432 312');
    expect(
      squad.filter(({ kit }) => !kit.some(({ itemId }) => itemId === 'hand-weapon')).map(({ name }) => name),
    ).toEqual(['Klaus']);
  });

  it.each([
    ['civilian', [6, 1], 5, []],
    ['civilian', [1, 6], 2, ['hunting-rifle']],
    ['civilian', [5, 5], 4, ['pistol']],
    ['resistant', [3, 1], 4, ['knife']],
    ['collabo', [6, 6], 5, ['smg']],
  ])('rolls a %s’s REP and weapon apart, on %j', (templateId, rolled, rep, weapons) => {
    const { build, kit } = people.quickNpc(
      { templateId, best: ['sav'], fair: [], leader: null },
      faces(...rolled),
    );
    expect(build.ratings).toEqual({ rep, sav: rep - 1, pep: rep - 2 });
    expect(kit.map(({ itemId }) => itemId)).toEqual(weapons);
  });

  it('refuses a REP above 6, and sells no advances', () => {
    const figure = person({ ratings: { rep: 7, pep: 2, sav: 2 } });
    expect(people.review(figure).problems).toEqual(['REP is 7, but runs from 1 to 6.']);
    expect(people.offer(figure, { kind: 'rating', id: 'rep', subject: '' })).toBeNull();
  });
});

describe('the sheet', () => {
  it.each([
    ['sven', { move: '8″', melee: '7', talks: '5' }],
    ['gretchen', { melee: '4' }],
    ['hans', { move: '7″' }],
    ['klaus', { melee: '3' }],
    ['resistant-leader', { move: '9″', talks: '7' }],
    ['zombie', { move: '6″', melee: '2' }],
  ])('works out %s', (id, expected) => {
    expect(textsOf(people.sheet(readyMade(id)).derived)).toMatchObject(expected);
  });

  it('says what REP 4 needs to hit', () => {
    expect(people.sheet(readyMade('kohl')).tables[0].rows[0].map(({ text }) => text)).toEqual([
      'Rifle',
      '48″',
      '1',
      '4+',
      '5+',
      '6+',
    ]);
  });

  it('rolls a shot as a d6 plus REP, which hits on three, two or one of its faces', () => {
    const cells = people.sheet(readyMade('kohl')).tables[0].rows[0].slice(3);
    expect(cells.map(({ pool }) => chanceOf(rules.dice, pool) * 6)).toEqual(
      [3, 2, 1].map((faces) => expect.closeTo(faces)),
    );
  });
});

it('seats six in the propaganda car, the driver included, and four outside', () => {
  expect(rules.vehicles.posts(machine('traction-avant')).map(({ places }) => places)).toEqual([5, 4]);
});
