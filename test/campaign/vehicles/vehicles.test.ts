import { describe, expect, it } from 'vitest';
import { characters } from '#main/campaign/characters/characters.ts';
import { games } from '#main/rules/games/index.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { textsOf } from '#test/support/shipped-game.ts';

async function withVehicle(gameId, input, entryId) {
  const campaign = await newCampaign(gameId);
  const { call } = campaign;
  const pilotId = entryId ? (await call('characters/copyReadyMade', { entryIds: [entryId] })).ids[0] : null;
  const { id } = await call('vehicles/create', { ...input, pilotId });
  return { ...campaign, id, pilotId, sheet: (of = id) => call('vehicles/get', { id: of }) };
}

const weaponNames = ({ weapons }) => weapons.map(({ name }) => name);

describe('the library', () => {
  it.each(games.map(({ id }) => id))('copies every design of %s, within its own rules', async (gameId) => {
    const { call } = await newCampaign(gameId);
    const [pilotId] = (await call('characters/quickNpc')).ids;
    const library = await call('vehicles/library');
    expect(library).not.toHaveLength(0);
    for (const modelId of [...library.map(({ id }) => id), null]) {
      const { id } = await call('vehicles/create', { modelId, pilotId });
      expect((await call('vehicles/get', { id })).review.problems).toEqual([]);
    }
  });

  it('keeps a saved design whole for its vehicles after it is withdrawn', async () => {
    const { call, id, sheet } = await withVehicle('helicopters', {
      modelId: 'scout',
      choices: { type: 'b' },
      fittings: ['lasers'],
    });
    await call('vehicles/customise', { id, ratingId: 'armour', text: '7' });
    const design = await call('vehicles/saveDesign', { id, name: 'Laser Scout' });
    const copy = await call('vehicles/create', { modelId: design.id });
    await call('vehicles/withdraw', { kind: 'vehicles', id: design.id });
    expect((await call('vehicles/library')).map(({ name }) => name)).not.toContain('Laser Scout');
    expect(textsOf((await sheet(copy.id)).stats)).toEqual(textsOf((await sheet()).stats));
    expect(weaponNames(await sheet(copy.id))).toEqual(['Lasers']);
  });

  it('saves conversions where they can be used', async () => {
    const { call } = await newCampaign('heavy-gear');
    const saved = {};
    for (const { id, fields } of await call('vehicles/converters')) {
      const values = Object.fromEntries(fields.map((field) => [field.id, field.example]));
      saved[id] = (await call('vehicles/saveConversion', { converter: id, values, name: `My ${id}` })).id;
    }
    const gear = await call(
      'vehicles/get',
      await call('vehicles/create', { modelId: saved.gear, fittings: [saved['gear-weapon']] }),
    );
    expect(textsOf(gear.stats)).toMatchObject({ walk: '2D+1', armour: '3D+1' });
    expect(gear.weapons[0].cells.slice(1, 4).map(({ text }) => text)).toEqual(['1D', '9D+1', '100 m']);
    expect(JSON.stringify(await call('catalog/list'))).toMatch(/My personal-weapon.*3D\+2/);
    await expect(
      call('vehicles/conversion', { converter: 'gear-weapon', values: { damage: 2.5 } }),
    ).rejects.toThrow(/whole number from 1 to 150/);
  });
});

describe('building', () => {
  it('refuses a weapon that does not fit, until the GM gives a reason', async () => {
    const { call, workspace, id, sheet } = await withVehicle('helicopters', {
      modelId: 'scout',
      fittings: ['brilliant'],
    });
    const before = contentsOf(workspace);
    await expect(call('vehicles/fit', { id, fittingId: 'cannon' })).rejects.toThrow(
      'The weapons need 6 spaces, and this aircraft has 4.',
    );
    expect(contentsOf(workspace)).toEqual(before);
    await call('vehicles/fit', { id, fittingId: 'cannon', override: 'Field bodge' });
    expect((await sheet()).review.problems).toHaveLength(1);
    expect(await call('overrides/list', { subjectId: id })).toHaveLength(1);
  });

  it('lets the class and type change under the weapons, and says what no longer fits', async () => {
    const { call, id, sheet } = await withVehicle('helicopters', {
      modelId: 'gunship',
      fittings: ['lasers'],
    });
    await call('vehicles/choose', { id, modelId: 'scout' });
    expect(await sheet()).toMatchObject({
      name: 'Scout',
      design: 'Scout · Type A · Drone Pod',
      review: { problems: { length: 1 } },
    });
    await call('vehicles/choose', { id, choices: { type: 'b' } });
    expect((await sheet()).review.problems).toEqual([]);
    await expect(call('vehicles/choose', { id, choices: { option: 'co-pilot' } })).rejects.toThrow(
      /drone-pod, self-repair, troop-carrier/,
    );
  });

  it('customises a rating as it is written, and puts it back when blank', async () => {
    const { call, id, sheet } = await withVehicle('heavy-gear', { modelId: 'jager' });
    const set = (ratingId, text) => call('vehicles/customise', { id, ratingId, text });
    await set('fireControl', '3d');
    await set('sensorKm', '2,3 km');
    expect((await sheet()).weapons[0].cells[1].text).toBe('3D');
    expect((await sheet()).stats.map(({ name }) => name)).toContain('Sensors, 2.3 km');
    await set('fireControl', '');
    expect((await sheet()).weapons[0].cells[1].text).toBe('2D');
    await expect(set('armour', 'thick')).rejects.toThrow(/dice code/);
    await expect(set('armour', '-1D')).rejects.toThrow(/0D to 100D/);
  });
});

describe('loadouts', () => {
  it('are fitted as a mission starts, and stay with it when the saved one changes', async () => {
    const { call, id, sheet } = await withVehicle(
      'helicopters',
      { modelId: 'gunship', fittings: ['brilliant', 'lasers'] },
      'gunship-pilot',
    );
    const hunt = await call('loadouts/save', { vehicleId: id, name: 'Hunt' });
    const [brilliant, lasers] = (await sheet()).weapons;
    await call('vehicles/setRounds', { id, mountId: brilliant.mountId, left: 3 });
    await call('vehicles/unfit', { id, mountId: lasers.mountId });
    const mission = await call('missions/create', { name: 'Ridge' });
    await call('loadouts/plan', { vehicleId: id, missionId: mission.id, loadoutId: hunt.id });
    expect(weaponNames(await sheet())).toEqual(['Brilliant Missiles']);

    await call('loadouts/save', { vehicleId: id, name: 'Hunt' });
    await call('missions/start', { id: mission.id });
    expect((await sheet()).weapons).toMatchObject([{ ammunition: { left: 3, full: 8 } }, { name: 'Lasers' }]);
    expect(await call('loadouts/list', { vehicleId: id })).toMatchObject({
      saved: [{ text: 'Brilliant Missiles', fitted: false }],
      missions: [{ loadout: { text: 'Brilliant Missiles, Lasers', fitted: true } }],
    });
  });

  it('leave a Gear’s systems alone', async () => {
    const { call, id, sheet } = await withVehicle('heavy-gear', { modelId: 'iguana' });
    const stock = await call('loadouts/save', { vehicleId: id, name: 'Stock' });
    await call('vehicles/fit', { id, fittingId: 'snub-cannon' });
    await call('vehicles/fit', { id, fittingId: 'autopilot' });
    await call('loadouts/fit', stock);
    expect(await sheet()).toMatchObject({ weapons: { length: 3 }, systems: { length: 5 } });
  });
});

describe('the flight', () => {
  it('warns about whoever is flying tonight, and blocks nothing', async () => {
    const { call } = await newCampaign('helicopters');
    const { ids } = await call('characters/copyReadyMade', {
      entryIds: ['scout-pilot', 'gunship-pilot', 'transport-pilot'],
    });
    for (const [at, modelId] of ['scout', 'gunship', 'gunship'].entries())
      await call('vehicles/create', { modelId, pilotId: ids[at] });
    expect((await call('vehicles/flight')).warnings).toEqual([
      expect.stringContaining('2 gunships but no transport'),
    ]);
    await call('sessions/create', { state: 'open', attendance: ids.slice(0, 2) });
    expect((await call('vehicles/flight')).warnings).toEqual([]);
  });
});

describe('crews', () => {
  it('fills a transport in one step, on the budgets that Allies gives', async () => {
    const { call, workspace, id, pilotId, sheet } = await withVehicle(
      'helicopters',
      { modelId: 'transport' },
      'transport-pilot',
    );
    const before = contentsOf(workspace);
    await call('vehicles/generateCrew', { id });
    const points = ({ ratings }) => ratings.match(/\d+/g).reduce((sum, stat) => sum + Number(stat), 0);
    expect((await sheet()).posts.map(({ members }) => members.map(points))).toEqual([
      [15, 15],
      [15, 15],
      Array(12).fill(13),
    ]);
    // Both chiefs have Ground Pounder and a trait of their own, and Allies promotes them to one more.
    const crew = (await sheet()).posts.flatMap(({ members }) => members);
    const features = await Promise.all(
      crew.map(async (member) => (await call('characters/get', { id: member.id })).sheet.features.length),
    );
    expect(features).toEqual([3, 3, 2, 2, ...Array(12).fill(1)]);
    await expect(call('vehicles/generateCrew', { id })).rejects.toThrow(/no free place/);
    await expect(call('vehicles/addCrew', { id, post: 'troops', characterId: pilotId })).rejects.toThrow(
      /at the controls/,
    );
    await call('history/undo');
    expect(contentsOf(workspace)).toEqual(before);
  });

  it('frees the place of someone who dies, and keeps in sight anyone whose place is built away', async () => {
    const { call, id, sheet } = await withVehicle('helicopters', { modelId: 'gunship' }, 'gunship-pilot');
    const [coPilot] = (await call('vehicles/generateCrew', { id })).ids;
    await expect(call('vehicles/draftCrew', { id, post: 'coPilots', name: 'Spare' })).rejects.toThrow(
      /no free place for Spare/,
    );
    await call('characters/setStatus', { id: coPilot, status: 'dead' });
    await call('vehicles/draftCrew', { id, post: 'coPilots', name: 'Spare' });
    await call('vehicles/choose', { id, choices: { option: 'stealth' } });
    expect((await sheet()).posts).toMatchObject([{ places: 0, members: [{ name: 'Spare', draft: true }] }]);
  });

  it('passes an aircraft to a new pilot, whom its crew then follow', async () => {
    const { call, workspace, id, sheet } = await withVehicle(
      'helicopters',
      { modelId: 'gunship' },
      'gunship-pilot',
    );
    const [coPilot] = (await call('vehicles/generateCrew', { id })).ids;
    const [heir] = (await call('characters/copyReadyMade', { entryIds: ['scout-pilot'] })).ids;
    await call('vehicles/setPilot', { id, pilotId: heir });
    expect((await sheet()).pilot.id).toBe(heir);
    expect(characters.get(workspace.file, coPilot).leaderId).toBe(heir);
  });

  it('gives a boat’s guns to its passengers', async () => {
    const { call, id, sheet } = await withVehicle('x-corps', { modelId: 'patrol-boat' }, 'pla-soldier');
    const [characterId] = (await call('characters/copyReadyMade', { entryIds: ['pla-soldier'] })).ids;
    await call('vehicles/addCrew', { id, post: 'passenger', characterId });
    const boat = await sheet();
    expect(boat.weapons.map(({ cells }) => cells.slice(0, 2).map(({ text }) => text))).toEqual([
      ['3D+1', '7D+2'],
      ['', '7D+2'],
    ]);
    expect(textsOf(boat.rolls).resist).toBe('5D');
    expect(await call('vehicles/ofCharacter', { characterId })).toMatchObject([
      { verb: 'aboard', title: 'River Patrol Boat' },
    ]);
  });

  it('opens without its pilot once they are deleted', async () => {
    const { call, pilotId, sheet } = await withVehicle('heavy-gear', { modelId: 'jager' }, 'gear-pilot');
    await call('characters/delete', { id: pilotId });
    expect(await sheet()).toMatchObject({ pilot: null, rolls: [{ id: 'resist' }] });
  });
});

describe('damage and upkeep', () => {
  it('brings an aircraft down on its last hit point, and hands its people a replacement', async () => {
    const { call, id, pilotId, sheet } = await withVehicle(
      'helicopters',
      { modelId: 'gunship', name: 'Hammer', fittings: ['brilliant'] },
      'gunship-pilot',
    );
    await call('vehicles/generateCrew', { id });
    await call('loadouts/save', { vehicleId: id, name: 'Usual' });
    await call('vehicles/setDamage', { id, track: 'hp', steps: 7 });
    expect(textsOf((await sheet()).stats).hp).toBe('1 of 8');
    await expect(call('vehicles/replace', { id })).rejects.toThrow('Hammer has not been destroyed.');
    await expect(call('vehicles/setDamage', { id, track: 'hp', steps: 9 })).rejects.toThrow(/stops at 8/);
    await call('vehicles/setDamage', { id, track: 'hp', steps: 8 });

    const fresh = await call('vehicles/replace', { id });
    expect(await sheet()).toMatchObject({ destroyed: true, pilot: null });
    expect(await sheet(fresh.id)).toMatchObject({
      name: 'Hammer II',
      damaged: false,
      pilot: { id: pilotId },
      posts: [{ members: { length: 1 } }],
    });
    expect((await call('loadouts/list', { vehicleId: fresh.id })).saved).toHaveLength(1);
  });

  it('repairs and rearms a Gear to exactly what it was', async () => {
    const { call, id, sheet } = await withVehicle('heavy-gear', { modelId: 'black-mamba' }, 'gear-pilot');
    const stock = await sheet();
    for (let hit = 0; hit < 12; hit++) await call('vehicles/hit', { id, hit: 'heavy' });
    const { mountId } = stock.weapons[0];
    await expect(call('vehicles/setRounds', { id, mountId, left: 201 })).rejects.toThrow(
      /full load .* is 200/,
    );
    await call('vehicles/setRounds', { id, mountId, left: 20 });
    expect(await call('vehicles/list')).toMatchObject([{ condition: 'Damaged · Needs rearming' }]);
    expect((await sheet()).tracks[0].taken).toBe(12);
    await call('vehicles/repair', { id });
    await call('vehicles/resupply', { id });
    expect(await sheet()).toEqual(stock);
  });
});
