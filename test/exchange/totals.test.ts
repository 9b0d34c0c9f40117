import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPips } from '#shared/dice/code.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { importingInto } from '#test/support/importing.ts';

const ATTRIBUTES =
  'Agility Reflexes Dexterity Coordination Strength Physique Intellect Knowledge Charisma Perception';
const SKILLS = 'Dodge Blaster Firearms Marksmanship Lifting Brawling Fighting Persuasion Medicine Baking';

test('a roster’s skills keep their totals when their attribute goes by another name', async () => {
  const { bring, ratings } = await importingInto('open-d6');
  await bring({ 'a.csv': 'Player,Character,Agility,Dodge\nAl,Ines,3D+1,4D\nBo,Otto,2D,2D+1\nCy,Pia,4D,5D' });
  expect(['Ines', 'Otto', 'Pia'].map(ratings)).toMatchObject([
    { Reflexes: '3D+1', Dodge: '4D' },
    { Reflexes: '2D', Dodge: '2D+1' },
    { Reflexes: '4D', Dodge: '5D' },
  ]);
  await bring({ 'a.csv': 'Player,Character,Agility,Dodge\nAl,Ines,2D,4D+2' });
  expect(ratings('Ines')).toMatchObject({ Reflexes: '2D', Dodge: '4D+2' });
});

test.each(['open-d6', 'x-corps', 'heavy-gear', 'helicopters'])(
  'in %s, every rating of a roster or a stat block keeps its total',
  async (gameId) => {
    const { bring, workspace } = await importingInto(gameId);
    const { file } = workspace;
    const own = [...rulesOf(file).content.ratings.values()].filter(({ name }) => /^[A-Z][a-z]+$/.test(name));
    const some = (usual, isAttribute) => {
      const names = own.filter(({ parent }) => (parent === null) === isAttribute).map(({ name }) => name);
      return fc.shuffledSubarray([...new Set([...usual.split(' '), ...names.slice(0, 8)])], {
        minLength: 2,
        maxLength: 6,
      });
    };
    // No two totals are alike, so each can be found whatever its rating comes to be called.
    const totals = (least) =>
      fc.uniqueArray(fc.integer({ min: least, max: least + 8 }), { minLength: 6, maxLength: 6 });
    const person = fc.tuple(some(ATTRIBUTES, true), some(SKILLS, false), totals(4), totals(13));
    await fc.assert(
      fc.asyncProperty(person, async ([attributes, skills, low, high]) => {
        const given = [
          ...attributes.map((name, at) => [name, formatPips(low[at])]),
          ...skills.map((name, at) => [name, formatPips(high[at])]),
        ];
        const list = (pairs) => pairs.map((pair) => pair.join(' ')).join(', ');
        const column = (at) => given.map((pair) => pair[at]).toReversed();
        const { records } = await bring(
          {
            'a.csv': `Name,${column(0)}\nInes,${column(1)}`,
            'b.txt': `Otto\n${list(given.slice(0, attributes.length))}\nSkills: ${list(given.slice(attributes.length))}`,
          },
          { as: 'characters', dryRun: true },
        );
        expect(records).toHaveLength(2);
        for (const { details } of records) {
          const read = details[0].split(/ · |: |, /).map((each) => /^(.+) (\S+)$/.exec(each).slice(1));
          for (const [name, code] of given) {
            const same = read.filter(([each]) => each === name);
            expect((same.length > 0 ? same : read).map(([, each]) => each)).toContain(code);
          }
        }
      }),
      { seed: 18, numRuns: 60 },
    );
  },
);
