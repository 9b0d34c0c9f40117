import { describe, expect, it } from 'vitest';
import { sorties } from '#test/support/sortie.ts';

const { aircraft, unit, mission } = sorties();

function armedWith(...weapons) {
  const table = mission([aircraft('gunship', 'F12', { weapons }), unit('building', 'F6')]);
  table.choose({ action: 'stay', silent: true });
  return {
    ...table,
    miss(choice) {
      table.choose({ action: 'attack', ...choice });
      table.roll(0, 0);
    },
    ready: () =>
      table
        .question()
        .options[0].fields.filter(({ id }) => id.startsWith('load'))
        .map(({ name }) => name),
    spent: () => table.aftermath(0).vehicle.mounts.map(({ spent }) => spent),
  };
}

describe('launchers of one kind', () => {
  it('have 8 Brilliants each, and fire in separate attacks', () => {
    const table = armedWith('brilliant', 'brilliant');
    expect(table.units[0].rounds).toEqual([8, 8]);
    table.miss({ volley0: 1 });
    expect(table.ready()).toEqual(['Brilliant Missiles 2']);
    table.miss({ volley1: 2 });
    expect(table.spent()).toEqual([1, 2]);
  });

  it('fire once a turn when there is one', () => {
    const table = armedWith('brilliant', 'cannon');
    table.miss({ volley0: 1 });
    expect(table.ready()).toEqual(['Cannon']);
  });

  it('make up a volley of at most 10 together, which uses only those that it needs', () => {
    const table = armedWith('brilliant', 'brilliant', 'brilliant');
    expect(() => table.miss({ volley0: 11 })).toThrow('from 1 to 10');
    table.miss({ volley0: 10 });
    expect([table.spent(), table.ready()]).toEqual([[8, 2, 0], ['Brilliant Missiles 3']]);
    expect(() => table.miss({ volley2: 9 })).toThrow('from 1 to 8');
  });

  it('cannot both fire a volley and lend to another', () => {
    const table = armedWith('heavy-missile', 'heavy-missile');
    expect(() => table.miss({ volley0: 4, load1: 1 })).toThrow('too few rounds for a volley of 4');
    table.miss({ volley0: 3, load1: 1 });
    expect(table.spent()).toEqual([3, 1]);
  });
});
