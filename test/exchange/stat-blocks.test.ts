import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPips } from '#shared/dice/code.ts';
import { contentsOf } from '#test/support/campaign.ts';
import { importingInto } from '#test/support/importing.ts';

const RUN_IN = `Ferry Pilot: Agility 3D, dodge 3D+1, melee
combat 4D, Strength 2D+2, knot work 3d + 1. Move: 10. Character Points: 3. Credits: 1,500.
Equipment: boat hook (damage STR+1D); flare gun (damage 3D+1). Owes the harbour master. Dr. Eel, the Elder: Dex 2D, Str 4D, swim 6D.`;

test.each([
  [
    'run in',
    RUN_IN,
    'Ferry Pilot',
    { Agility: '3D', Dodge: '3D+1', 'Melee Weapons': '4D', Strength: '2D+2', 'Knot Work': '3D+1' },
  ],
  [
    'a second block on the same line',
    RUN_IN,
    'Dr. Eel, the Elder',
    { Dexterity: '2D', Strength: '4D', Swimming: '6D' },
  ],
  [
    'after a block from a book with other attributes',
    'Thug: Agility 2D, Strength 3D. Move: 10.\n\nKessa Roon\nDEXTERITY 3D+2\nBlaster +2D\nSTRENGTH 2D',
    'Kessa Roon',
    { Dexterity: '3D+2', Firearms: '5D+2', Strength: '2D' },
  ],
  [
    'a line each, with increments',
    'Kessa Roon\nType: Courier\nDEXTERITY 3D+2\nBlaster +2D\n  Hold-out +1D\nDodge −1D\nMECHANICAL 2D\nAstrogation +1\nMove: 10',
    'Kessa Roon',
    {
      Dexterity: '3D+2',
      Firearms: '5D+2',
      'Hold-out': '6D+2',
      Dodge: '2D+2',
      Mechanical: '2D',
      Astrogation: '2D+1',
    },
  ],
  [
    'a line each, with totals and no blank line between blocks',
    'Guard\nDEXTERITY 2D\nBlaster 4D\nSTRENGTH 3D\nEquipment: helmet\nSergeant\nDEXTERITY 3D\nBlaster 4D\nBlaster: carbine 5D+1\nSTRENGTH 2D\nLUCK 1D\nOmens 2D',
    'Sergeant',
    { Dexterity: '3D', Firearms: '4D', Carbine: '5D+1', Strength: '2D', Luck: '1D', Omens: '2D' },
  ],
  [
    'skills after a colon',
    'RIVER SCOUT\nDEXTERITY 3D: Driving 3D (Cars 4D, Tractors 3D+2), Firearms 4D\nPRESENCE 2D: Willpower 3D\nGuts: 1',
    'River Scout',
    {
      Dexterity: '3D',
      Driving: '3D',
      Cars: '4D',
      Tractors: '3D+2',
      Firearms: '4D',
      Presence: '2D',
      Willpower: '3D',
    },
  ],
  [
    'attributes on one line',
    '## Otter\n\n*Sleek.*\n\n**Might:** 1D+1, **Wit:** 0D, **Agility:** 3D, **Charm:** 2D\n**Skills:** Brawling 2D, Dodge: 4D+1, Juggle 5D\nStatic: Dodge 13',
    'Otter',
    {
      Strength: '1D+1',
      Knowledge: '0D',
      Agility: '3D',
      Presence: '2D',
      Brawling: '2D',
      Dodge: '4D+1',
      Juggle: '5D',
    },
  ],
  [
    'increments that look like totals',
    'Cutpurse: Reflexes 3D, sneak 1D, dodge +2, Presence 2D, charm 2D.',
    'Cutpurse',
    { Agility: '3D', Stealth: '4D', Dodge: '3D+2', Presence: '2D', Charm: '4D' },
  ],
  [
    'no punctuation',
    'Mule\nDEX 2D STR 5D PER 1D+1',
    'Mule',
    { Dexterity: '2D', Strength: '5D', Perception: '1D+1' },
  ],
  [
    'a default for the rest',
    'Dock Hand. All stats are 2D+1 except: Dexterity 3D, Strength 4D.',
    'Dock Hand',
    { Dexterity: '3D', Knowledge: '2D+1' },
  ],
  [
    'a table',
    '## Troll\n\n|Attribute|Dice|\n|-|-|\n|Agility|2D|\n|Strength|6D+1|',
    'Troll',
    { Agility: '2D', Strength: '6D+1' },
  ],
])('%s', async (_, text, name, expected) => {
  const { bring, ratings } = await importingInto('x-corps');
  await bring({ 'book.txt': text });
  expect(ratings(name)).toMatchObject(expected);
});

test('balances and gear come in, and the rest is kept in the notes', async () => {
  const { bring, person, own, workspace } = await importingInto('heavy-gear');
  await bring({ 'book.txt': RUN_IN });
  expect(person('Ferry Pilot').notes).toMatch(/Move: 10[^]*Owes the harbour master/);
  expect(contentsOf(workspace).ledger.map(({ currency, amount }) => [currency, amount])).toEqual([
    ['points', 3],
    ['money', 150_000],
  ]);
  expect(own('items').map(({ name, stats }) => [name, stats.weapon])).toEqual([
    ['Boat hook', { damage: '1D' }],
    ['Flare gun', { damage: '3D+1', range: 25 }],
  ]);
});

test('the GM can flip the reading and remap a skill', async () => {
  const { bring, ratings } = await importingInto('heavy-gear');
  const files = { 'a.txt': 'Wisp: Agility 2D, slip 3D, Strength 1D' };
  const { records, questions } = await bring(files, { dryRun: true });
  const slip = questions.find(({ label }) => label === 'Slip');
  await bring(files, { answers: { [records[0].questions[0].id]: 'increments', [slip.id]: 'dodge' } });
  expect(ratings('Wisp')).toMatchObject({ Dexterity: '2D', Dodge: '5D' });
});

test('a second import updates, or duplicates or skips when told to, and each is one undo step', async () => {
  const { bring, call, ratings, person, workspace } = await importingInto('heavy-gear');
  const empty = contentsOf(workspace);
  const { records } = await bring({ 'book.txt': RUN_IN });
  const outcomes = async (text, options) =>
    (await bring({ 'book.txt': text }, options)).records.map(({ outcome }) => outcome);
  expect(await outcomes(RUN_IN, { dryRun: true })).toEqual(['unchanged', 'unchanged']);
  expect(
    await outcomes(RUN_IN, { dryRun: true, duplicate: [records[0].key], skip: [records[1].key] }),
  ).toEqual(['added', 'skipped']);
  await call('advances/buy', {
    characterId: person('Ferry Pilot').id,
    target: { kind: 'rating', id: 'dodge' },
  });
  expect(await outcomes(RUN_IN.replace('dodge 3D+1', 'dodge 5D'))).toEqual(['updated', 'unchanged']);
  expect(ratings('Ferry Pilot').Dodge).toBe('5D');
  for (let step = 0; step < 3; step++) await call('history/undo');
  expect(contentsOf(workspace)).toEqual(empty);
});

test.each(['heavy-gear', 'x-corps', 'helicopters', 'atz', 'star-smuggler'])(
  'every rating shows with its total in %s',
  async (gameId) => {
    const { bring, ratings, call, person } = await importingInto(gameId);
    const names = [
      'Agility',
      'brawling',
      'sneak',
      'hide',
      'Coordination',
      'whittling',
      'Physique',
      'lifting',
      'Acumen',
      'search',
    ];
    const pips = fc.tuple(
      ...names.map((name) =>
        /^[A-Z]/.test(name) ? fc.integer({ min: 3, max: 12 }) : fc.integer({ min: 12, max: 30 }),
      ),
    );
    for (const [at, values] of (await fc.sample(pips, { seed: 5, numRuns: 3 })).entries()) {
      await bring({
        'a.txt': `Extra ${at}: ${names.map((name, index) => `${name} ${formatPips(values[index])}`).join(', ')}.`,
      });
      const shown = Object.values(ratings(`Extra ${at}`));
      for (const value of values)
        expect(shown.splice(shown.indexOf(formatPips(value)), 1)).toEqual([formatPips(value)]);
    }
    await call('characters/get', { id: person('Extra 0').id });
  },
);
