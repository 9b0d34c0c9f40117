import { expect, test } from 'vitest';
import { importingInto } from '#test/support/importing.ts';

const BOSUN = 'Bosun\nReflexes 3D, Physique 4D\nEquipment: Whistle, rope\n';
const COOK = '\n\nCook\nReflexes 2D, Physique 2D';

async function preview(text) {
  const { bring } = await importingInto('open-d6');
  return (await bring({ 'a.txt': text }, { dryRun: true })).records;
}

test.each([
  ['another’s stats', '\nFirst Mate\nSame as Bosun, but brawling 5D.\nEquipment: Cutlass (+2D)\nMoney: 40'],
  ['another’s stats and an attribute', '\nFirst Mate\nAs Bosun, except Perception 4D.\nEquipment: Glass'],
  ['no stats', '\nFirst Mate\nNo combat stats.\nEquipment: Log\nCharacter Points: 7'],
  ['only prose', '\nFirst Mate\nShe never leaves her cabin.'],
  ['no blank line', 'First Mate\nEquipment: Log'],
  ['a blank line after the name', '\nFirst Mate\n\nNo stats.\n\nCharacter Points: 7'],
  ['the name run in', '\nFirst Mate: old and tired. Equipment: Log. Character Points: 7'],
  ['a heading', '\n## First Mate\nOld and tired.\nCharacter Points: 7'],
])('someone with %s is kept whole, and apart from the blocks around them', async (_, text) => {
  for (const rest of ['', COOK]) {
    const records = await preview(BOSUN + text + rest);
    expect(records.slice(0, -1)).toEqual(await preview(`${BOSUN}${text.replace(/.+/g, '')}${rest}`));
    expect(records.at(-1)).toMatchObject({
      noun: 'Note',
      kept: [text.trim()],
      remarks: [expect.stringContaining('First Mate')],
    });
  }
});

test.each([
  'Combat Tactics\nShe shouts.',
  'Quirks: hums',
  'CHAPTER TWO\nMove: 10',
  'She came aboard\nlast year.',
])('a paragraph such as %j stays with its block', async (text) => {
  expect(await preview(`${BOSUN}\n${text}`)).toMatchObject([{ name: 'Bosun' }]);
});

test.each([
  'Equipment: Whistle, rope\nMoney: 500',
  'Money: 500\nEquipment: Whistle, rope',
  'Equipment: Whistle, rope\nGold: 500',
  'Equipment:\nWhistle\nRope\nCash: $500',
])('money is money in %j', async (text) => {
  const [{ details, kept }] = await preview(`Bosun\nReflexes 3D, Physique 4D\n${text}`);
  expect([details.slice(1), kept]).toEqual([
    ['Money $500', expect.stringMatching(/^Whistle · Rope[^:]*$/)],
    [],
  ]);
});

test.each(['Berth: 12', 'Initiative: 3D+1', 'Wage: about 3 a day'])(
  'the labelled line %j is not the rest of the gear above it',
  async (line) => {
    const [{ details, kept }] = await preview(BOSUN + line);
    expect([details.at(-1), kept]).toEqual([(await preview(BOSUN))[0].details.at(-1), [line]]);
  },
);
