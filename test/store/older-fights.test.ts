import { describe, expect, test } from 'vitest';
import { openFrozen } from '#test/support/released.ts';

async function resume(name) {
  const { call, workspace } = await openFrozen(`format-1/fights/${name}.muster`);
  const [{ id }] = await call('encounters/list');
  const play = (move) => call('fights/play', { id, move });
  const view = () => call('fights/get', { id, lines: 100_000 });
  return {
    call,
    workspace,
    id,
    view,
    asking: async () => (await view()).question.prompt,
    choose: (choice) => play({ kind: 'choose', choice }),
    async roll(...totals) {
      for (const total of totals) await play({ kind: 'roll', roll: { total } });
    },
    playOut: () => play({ kind: 'auto', until: 'end' }),
  };
}

// A gunship with two Heavy Missile and two Brilliant systems has one attack left, after a volley of four Heavy Missiles.
describe('a mission saved with its launchers merged', () => {
  const LAUNCHERS = ['Heavy Missiles 1', 'Brilliant Missiles 1', 'Heavy Missiles 2', 'Brilliant Missiles 2'];
  async function roundsLeft({ view }) {
    const [{ stats }] = (await view()).figures;
    return LAUNCHERS.map((launcher) => Number(stats.find(({ name }) => name === launcher).text));
  }
  const spent = ({ workspace }) =>
    JSON.parse(workspace.file.all('SELECT mounts FROM vehicles')[0].mounts).map((mount) => mount.spent);

  test('has each launcher by itself, and only those that have not fired are ready', async () => {
    const fight = await resume('merged-launchers');
    expect(await roundsLeft(fight)).toEqual([0, 8, 2, 8]);
    const [{ fields }] = (await fight.view()).question.options;
    expect(fields.filter(({ id }) => id.startsWith('load')).map(({ name }) => name)).toEqual([
      'Brilliant Missiles 1',
      'Cannon',
      'Brilliant Missiles 2',
    ]);
  });

  test('writes back what was fired before and after', async () => {
    const fight = await resume('merged-launchers');
    await fight.choose({ action: 'attack', load1: -1, load4: 0, volley4: 3 });
    expect(await fight.call('fights/previewFinish', { id: fight.id })).toEqual([
      { name: 'Hana Varga', marks: ['Twin fired 7 rounds'] },
    ]);
    await fight.call('fights/finish', { id: fight.id });
    expect(spent(fight)).toEqual([3, 0, 1, 3, 0]);
  });

  test('plays to its end, and leaves each launcher as the tracker had it', async () => {
    const fight = await resume('merged-launchers');
    await fight.playOut();
    expect((await fight.view()).outcome).toBeTruthy();
    const left = await roundsLeft(fight);
    await fight.call('fights/finish', { id: fight.id });
    expect(spent(fight)).toEqual([3 - left[0], 8 - left[1], 3 - left[2], 8 - left[3], 0]);
    expect((await fight.call('campaign/check')).problems).toEqual([]);
  });
});

// The first wave came by edge 2, and the second is about to land.
describe('an evacuation saved after a wave', () => {
  test.each([
    ['before-the-edge', [2], 2],
    ['after-the-edge', [], 4],
  ])('%s was rolled again, keeps one edge to its end', async (name, rolls, edge) => {
    const fight = await resume(name);
    await fight.roll(...rolls);
    expect(await fight.asking()).toBe('Zombies in this wave');
    await fight.roll(2, 6, 5);
    expect(await fight.asking()).toBe('Zombies in this wave');
    await fight.playOut();

    const { outcome, log } = await fight.view();
    const edges = log.flatMap(({ text }) => /^The horde: .* at edge (\d)/.exec(text)?.[1] ?? []).map(Number);
    expect(outcome).toBeTruthy();
    expect(edges.slice(0, 3)).toEqual([2, edge, edge]);
    expect(new Set(edges.slice(1))).toEqual(new Set([edge]));
  });
});
