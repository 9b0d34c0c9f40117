import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '#shared/refusal.ts';
import { contentsOf } from '#test/support/campaign.ts';
import { importingInto } from '#test/support/importing.ts';

const seed = Number(process.env.MUSTER_SEED ?? 11);
const numRuns = Number(process.env.MUSTER_RUNS ?? 30);

const actor = {
  name: 'Ann',
  type: 'npc',
  data: { attributes: { agi: { base: 9 } } },
  items: [{ name: 'Dodge', type: 'skill', data: { attribute: 'agi', base: 2 } }],
};
const SOUND = [
  [
    'a.txt',
    'characters',
    'Ann: Agility 3D, dodge 4D (rolls 5D), Strength 2D. Credits: 5.\nGear: 2 axes (+1D); vest +2.\nDisadvantages: Debt (R2), bank\n\n# Bo\nDEX 2D\nBlaster +1D\n  Rifle +2\nSTR 3D\nSkills: Swim 4D',
  ],
  [
    'a.md',
    'tables',
    '# Sky\n|d66|Sky|d4|Sea|\n|-|-|-|-|\n|1;1-6|[[1d3]] a|1-3|b|\n|21+|c|4|d|\n\nd6 Pits\n1-2 deep\nand wet\n3 or more dry',
  ],
  ['a.csv', 'tables', 'd6,Find\n1-2,"Moss, wet"\n3-6,Mud'],
  [
    'a.csv',
    'equipment',
    ',,Range\nItem,Damage,Short,Long,Ammo,Price\nGuns\n"Gun, big",4D+1,10,1k,6,"1,500"\nAxe*,STR+1D,,,,2 gp',
  ],
  ['a.csv', 'characters', 'Name,Player,Dex,Dodge,Luck,CP,Gear\nAnn,Sam,3D,4D,2D,7,rope'],
  ['a.csv', 'awards', 'Session,Date,Character,Amount,Currency\n1,16/01/2027,party,4,money'],
  ['a.json', 'characters', JSON.stringify(actor)],
  [
    'a.json',
    'tables',
    JSON.stringify({
      name: 'T',
      formula: '1d4',
      results: [{ range: [1, 4], text: '<b>[[1d3]]</b> @UUID[RollTable.x]{Y}' }],
    }),
  ],
  [
    'a.yaml',
    'equipment',
    'name: Gun\ntype: weapon\nsystem:\n  damage: {score: 11}\n  range: {medium: 025}\n  cost: 9\n---\nname: Car\ntype: vehicle\nsystem:\n  toughness: {score: 7}\n  crew: {value: 2}',
  ],
];
const splinter = fc.oneof(
  fc.constantFrom(
    ...'\n,;|"():*-+−[]{}# 0'.split(''),
    '',
    '99D',
    '0D',
    '999999999999',
    'd0',
    '__proto__',
    'constructor',
    'null',
    'Agility 3D',
    '天盾',
  ),
  fc.string({ unit: 'grapheme', maxLength: 6 }),
);
const damage = fc.array(fc.tuple(fc.nat(300), fc.nat(8), splinter, fc.constantFrom(1, 1, 1, 2, 3000)), {
  minLength: 1,
  maxLength: 5,
});

test.each(SOUND)(
  'a damaged %s of %s is read or is refused by name, and a preview changes nothing',
  async (path, as, sound) => {
    const { bring, workspace } = await importingInto('x-corps');
    const before = contentsOf(workspace);
    const property = fc.asyncProperty(damage, fc.boolean(), async (cuts, told) => {
      const text = cuts.reduce(
        (whole, [at, length, piece, times]) =>
          whole.slice(0, at % sound.length) + piece.repeat(times) + whole.slice((at % sound.length) + length),
        sound,
      );
      const problems = await bring({ [path]: text }, { as: told ? as : undefined, dryRun: true }).then(
        ({ records }) =>
          records.filter(({ outcome }) => outcome === 'refused').map(({ remarks }) => remarks[0]),
        (error) => (error instanceof Refusal ? [error.message] : Promise.reject(error)),
      );
      for (const problem of problems) expect(problem).toContain(path);
    });
    await fc.assert(property, { seed, numRuns, endOnFailure: true });
    expect(contentsOf(workspace)).toEqual(before);
  },
);
