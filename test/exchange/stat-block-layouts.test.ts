import { expect, test } from 'vitest';
import { importingInto } from '#test/support/importing.ts';

const namesOf = ({ records }) => records.map(({ name }) => name);
const FIRST = 'Bosun\nDexterity 3D, Strength 4D\nMove: 10\n';

test.each([
  ['only skills', 'Porter. All stats 2D except: brawling 3D+1, dodge 2D+2. Move: 10.', { Dodge: '2D+2' }],
  ['one attribute', 'Porter: All attributes are 2D, except for Strength 3D+2.', { Strength: '3D+2' }],
  ['a skill first', 'Porter. All stats 2D except: dodge 5D, Knowledge 1D.', { Dodge: '5D', Knowledge: '1D' }],
  ['an increment', 'Porter\nAll stats 2D except:\nDodge +1D', { Dodge: '3D' }],
  ['no exception', '### Porter\n- All attributes 2D\n- Skills: Dodge 4D', { Dodge: '4D' }],
  ['the others last', 'Porter: Strength 5D; all other stats 2D.', { Strength: '5D' }],
  ['brackets round it', 'Porter (all attributes and skills 2D save for dodge 4D).', { Dodge: '4D' }],
  ['the code first', 'Porter: 2D in all attributes, dodge 3D.', { Dodge: '3D' }],
])('a block that gives all its attributes at once, with %s, is a character', async (_, text, given) => {
  const { bring, ratings } = await importingInto('x-corps');
  expect(namesOf(await bring({ 'a.txt': text }, { dryRun: true }))).toEqual(['Porter']);
  const both = await bring({ 'a.txt': `${FIRST}\n${text}` });
  expect(both.records).toMatchObject([
    { name: 'Bosun', kept: [] },
    { name: 'Porter', kept: [] },
  ]);
  expect(ratings('Porter')).toMatchObject({ Dexterity: '2D', Perception: '2D', ...given });
});

test.each([
  ['other attributes', '\nCook\nKnowledge 4D, Perception 2D', { Knowledge: '4D' }],
  ['other attributes, run in', 'Gear: rope.\nCook. Knowledge 4D, Perception 2D.', { Knowledge: '4D' }],
  ['one attribute', '\nCook\nKnowledge 4D, baking 5D', { Knowledge: '4D', Baking: '5D' }],
  ['a list of skills', '\nCook\nSkills: dodge 4D+1', { Dodge: '4D+1' }],
  ['skills and a Move', 'Cook: dodge 4D+1, brawling 4D. Move: 8.', { Dodge: '4D+1' }],
])('a second character with only %s is not taken for more of the first', async (_, text, given) => {
  const { bring, ratings } = await importingInto('x-corps');
  expect(namesOf(await bring({ 'a.txt': FIRST + text }))).toEqual(['Bosun', 'Cook']);
  expect(ratings('Cook')).toMatchObject(given);
  expect(ratings('Bosun')).not.toMatchObject(given);
});

test.each([
  ['subheadings', 'Bosun\nPhysical\nDexterity 3D, Strength 4D\n\nMental\nKnowledge 2D, Perception 2D'],
  ['a page’s running head', 'Bosun\nDexterity 3D\nStrength 4D\n\nSea Folk\n\nKnowledge 2D\nPerception 2D'],
  ['abilities with dice', `${FIRST}\nNatural Abilities\nClaws 4D`],
  ['advice to the GM', `${FIRST}\nMaking Extras\nAll attributes: 2D (a novice) or 3D (a veteran)`],
])('a block with %s is one character', async (_, text) => {
  const { bring } = await importingInto('x-corps');
  expect(namesOf(await bring({ 'a.txt': text }))).toEqual(['Bosun']);
});

test.each([
  ['middle dots', 'Dexterity 2D+1 · Strength 3D\nSkills: Dodge 4D · Search 5D'],
  ['bullets', 'Dexterity 2D+1•Strength 3D\nSkills • Dodge 4D • Search 5D'],
  ['dashes between ratings', 'Dexterity 2D+1 – Strength 3D\nSkills - Dodge 4D - Search 5D'],
  ['dashes before codes', 'Dexterity - 2D+1\nDodge - 4D\nSearch - 5D\nStrength - 3D'],
  ['two slashes', 'Dexterity 2D+1 // Strength 3D\nSkills: Dodge 4D // Search 5D'],
  ['leaders', 'Dexterity ...... 2D+1\nStrength ....... 3D\nDodge ..... 4D\nSearch ..... 5D'],
  ['brackets', 'Dexterity (2D+1), Strength (3D)\nSkills: Dodge (4D), Search (5D)'],
  ['no spaces', 'DEX2D+1, STR3D\nSkills: Dodge 4D, Search 5D'],
  ['a table', '| DEX | STR |\n|---|---|\n| 2D+1 | 3D |\nSkills: Dodge 4D, Search 5D'],
  ['a label with no colon', 'DEX\n2D+1\nSTR\n3D\nSkills Dodge 4D, Search 5D'],
  ['labels as headings', '### Attributes\nDexterity 2D+1, Strength 3D\n### Skills\nDodge 4D, Search 5D'],
])('ratings set out with %s read as they do with commas', async (_, text) => {
  const { bring, ratings } = await importingInto('x-corps');
  await bring({ 'a.txt': 'Plain: Dexterity 2D+1, Strength 3D. Skills: Dodge 4D, Search 5D.' });
  expect((await bring({ 'b.txt': `Gaoler\n${text}` })).records).toMatchObject([{ name: 'Gaoler', kept: [] }]);
  expect(ratings('Gaoler')).toEqual(ratings('Plain'));
});

test('equipment needs no colon, and a skill may begin with the same word', async () => {
  const { bring, ratings } = await importingInto('x-corps');
  const { records } = await bring({ 'a.txt': 'Ace\nDEX 3D\nGear Piloting 4D\nSTR 2D\nEquipment rope, lamp' });
  expect(ratings('Ace')).toMatchObject({ 'Gear Piloting': '4D' });
  expect(records[0].details).toContain('Rope · Lamp');
});

test.each([
  '<!-- ask Sam -->',
  '<!--\nOld Hand\nDexterity 1D, Strength 1D\n-->',
  '%% ask Sam %%',
  '%% ask Sam',
  '/* ask Sam */',
  '// ask Sam',
  '; ask Sam',
  '#ask Sam',
  '# TODO ask Sam',
  '# Check these with Sam',
])('the comment %j names nobody, and is kept with the block below it', async (comment) => {
  const { bring, person } = await importingInto('x-corps');
  const text = `${comment}\nGaoler\nDexterity 3D, Strength 2D\n\n${comment}\nTurnkey: Dexterity 2D, Strength 3D.`;
  expect(namesOf(await bring({ 'a.txt': text }))).toEqual(['Gaoler', 'Turnkey']);
  expect(person('Turnkey')).toMatchObject({ notes: comment, groupName: '' });
});

test('a heading is a name over a subtitle, but a group where other names are plain lines', async () => {
  const { bring, person } = await importingInto('x-corps');
  const stats = 'Dexterity 3D, Strength 2D';
  expect(namesOf(await bring({ 'a.md': `# Old Nan\nVillage Elder\n${stats}` }))).toEqual(['Old Nan']);
  expect(namesOf(await bring({ 'b.md': `# Gaol\nGaoler\n${stats}\n\nTurnkey\n${stats}` }))).toEqual([
    'Gaoler',
    'Turnkey',
  ]);
  expect(person('Turnkey').groupName).toBe('Gaol');
});

test('a block with no name does not replace another that had none', async () => {
  const { bring } = await importingInto('x-corps');
  await bring({ 'a.txt': 'Dexterity 3D, Strength 2D' });
  expect((await bring({ 'b.txt': 'Dexterity 1D, Strength 5D' })).records).toMatchObject([
    { outcome: 'added' },
  ]);
});

test.each([
  ['in lower case', 'guard\ndex 3d, str 2d\n\nscribe\nkno 4d, per 3d', ['guard', 'scribe']],
  ['in another script', '衛兵\nDex 3D, Str 2D\n\n書記\nKno 4D, Per 3D', ['衛兵', '書記']],
  ['after a label', 'Name: Guard\nDex: 3D\nStr: 2D\nName: Scribe\nKno: 4D\nPer: 3D', ['Guard', 'Scribe']],
  [
    'under a remark',
    '-- ask Sam\nGuard: Dex 3D, Str 2D.\n\nTown Hall\nScribe: Dex 2D, Per 3D.',
    ['Guard', 'Scribe'],
  ],
])('names %s each start a block', async (_, text, names) => {
  const { bring } = await importingInto('x-corps');
  expect(namesOf(await bring({ 'a.txt': text }))).toEqual(names);
});
