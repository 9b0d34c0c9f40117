import { expect, test } from 'vitest';
import { newCompany } from '#test/support/company.ts';

test('drafts and the dead are neither offered nor taken as pilots or crew', async () => {
  const { call, join } = await newCompany('helicopters');
  const [living, dead] = [await join('Ada'), await join('Bo')];
  const { id: draft } = await call('characters/create', { name: 'Cy' });
  await call('characters/setStatus', { id: dead, status: 'dead' });
  const { id } = await call('vehicles/create', { modelId: 'gunship' });
  const [{ id: post }] = (await call('vehicles/get', { id })).posts;

  expect((await call('vehicles/riders')).map((rider) => rider.id)).toEqual([living]);
  for (const [who, why] of [
    [dead, 'Bo is dead'],
    [draft, 'Cy is still a draft'],
  ]) {
    await expect(call('vehicles/create', { modelId: 'gunship', pilotId: who })).rejects.toThrow(why);
    await expect(call('vehicles/setPilot', { id, pilotId: who })).rejects.toThrow(why);
    await expect(call('vehicles/addCrew', { id, post, characterId: who })).rejects.toThrow(why);
  }
});
