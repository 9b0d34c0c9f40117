import { describe, expect, test } from 'vitest';
import { requestSchema } from '#main/print/request.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { prepare } from '#test/support/printing.ts';
import { linesOn } from '../layout/pages.ts';

async function sheetOf(gameId, houseRules = {}) {
  const { call, workspace } = await newCampaign(gameId);
  for (const [rule, choice] of Object.entries(houseRules))
    await call('campaign/setHouseRule', { rule, choice });
  const { pages } = prepare(
    workspace.file,
    requestSchema.parse({ kind: 'rules', paper: 'letter', locale: 'en-US' }),
  );
  expect(pages).toHaveLength(1);
  return pages.flatMap(linesOn).join(' ').replaceAll(/\s+/g, ' ');
}

describe('the rules sheet of HELICOPTERS!', () => {
  test('marks only our readings of the manoeuvres', async () => {
    const sheet = await sheetOf('helicopters');
    const [manoeuvres] = /MANOEUVRES.*point short\./.exec(sheet);
    expect(manoeuvres.match(/\S+ \S+\*/g)).toEqual(['attack first.*', '+ Agility*']);
    expect(sheet).toContain('detect, attack.*');
  });

  test('has the attack, point defence and supports, unmarked', async () => {
    const sheet = await sheetOf('helicopters');
    expect(sheet).toContain(
      'WHAT TO ROLL To Roll Attack Wits + Sensors, or + Guidance if guided Point defence Wits + Sensors Defend',
    );
    expect(sheet).toContain('SUPPORT An operation has 2 supports, and Charisma rolls win more. ');
  });

  test('marks the prices of advances as ours', async () => {
    expect(await sheetOf('helicopters')).toContain('ADVANCES* A point of a stat costs 1 CP');
  });

  test('follows the house rules', async () => {
    const sheet = await sheetOf('helicopters', { damage: 'dice', missileValue: 'rolled' });
    expect(sheet).toMatch(/Each die costs a hit point.*Beating a roll of the firer’s Wits/);
  });
});

describe('the rules sheet of All Things Zombie', () => {
  test('gives a shot’s chances by REP', async () => {
    expect(await sheetOf('atz')).toContain(
      'REP 1 REP 2 REP 3 REP 4 REP 5 REP 6 In the open 8 – 17% 33% 50% 67% 83% ' +
        'Either side fast moved 9 – – 17% 33% 50% 67% In cover 10 – – – 17% 33% 50%',
    );
  });

  test('has every modifier of the talks and the weather, and the horde’s one edge', async () => {
    const sheet = await sheetOf('atz');
    expect(sheet).toContain(
      '+1 die for each armed figure more than the other side has, +2 for resistants, and −1 for collabos once one has been subdued. ',
    );
    expect(sheet).toContain(
      'Building for each floor, and 1d6 on PEF contact. Mist and rain each add 1 to both. ',
    );
    expect(sheet).toContain('One die picks its edge, 1 to 5, for every wave. ');
  });

  test('says what brings an encounter in this campaign', async () => {
    expect(await sheetOf('atz', { encounterTrigger: 'sums' })).toContain('5, 7 or 11 brings an encounter');
  });
});

describe('the rules sheet of Star Smuggler', () => {
  test('says what a critical does, what opens a suit, and what stasis means', async () => {
    const sheet = await sheetOf('star-smuggler');
    expect(sheet).toContain('1 or 6 disables without damage, and 2 to 5 is that many hits. ');
    expect(sheet).toContain('Two hits in one round breach either suit');
    expect(sheet).toContain('With an engineer left nobody wins,* and with none it is a loss. ');
  });

  test('marks an equal roll’s hitting as ours, and its missing as printed', async () => {
    expect(await sheetOf('star-smuggler')).toMatch(/ATTACK ROLLS\*.*It hits \(unofficial\)/);
    expect(await sheetOf('star-smuggler', { strictUnder: 'on' })).toMatch(
      /ATTACK ROLLS 2d6.*It misses, as printed/,
    );
  });

  test('follows the house rules', async () => {
    const sheet = await sheetOf('star-smuggler', { rules1982: 'on', boarders: '2d6' });
    expect(sheet).toMatch(/difference in Hand-to-Hand.*3 for a military suit.*Only 2d6 pirates board/);
  });
});
