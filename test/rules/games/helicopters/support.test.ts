import { describe, expect, it } from 'vitest';
import { mapWith, sorties, square } from '#test/support/sortie.ts';

const { rules, aircraft, unit, mission } = sorties();

/** An unarmed pilot (Wits 5, Charisma 2) who has just called that support. A far building keeps the mission going. */
function calling(supportId, aim, others, { round = 1, pilot = {}, ...plan } = {}) {
  const groups = [aircraft('gunship', 'F12', { weapons: [], ...pilot }), ...others, unit('building', 'L1')];
  const table = mission(groups, { supports: [supportId], ...plan });
  table.idleToRound(round);
  const call = ({ at, end, variant = '' }) => {
    table.idleTo('call support');
    table.choose({
      action: 'call',
      grant: 0,
      variant,
      ...(at && { at: square(at) }),
      ...(end && { end: square(end) }),
    });
  };
  call(aim);
  return { ...table, call, used: () => rules.fight.support.used(table.fight) };
}

describe('artillery', () => {
  it('spends nothing when the Charisma roll fails', () => {
    const table = calling('artillery', { variant: 'abif', at: 'C3' }, []);
    table.roll(0);
    expect([table.used(), table.fight.grants[0].usesLeft]).toEqual([[], 4]);
  });

  it('counts down, and its flechettes kill soft targets who miss 11 in the next round', () => {
    const table = calling(
      'artillery',
      { variant: 'abif', at: 'C3' },
      [unit('tank', 'C3'), unit('truck', 'C3')],
      { round: 3 },
    );
    table.roll(1);
    expect(table.view().board.markers).toEqual([
      { x: 2, y: 2, width: 1, height: 1, label: 'Artillery', countdown: 1 },
    ]);
    expect(table.used()).toEqual([
      { requestId: 1, who: 0, turn: 3, variant: 'abif', target: 'C3', spent: {} },
    ]);
    table.idleTo('Defence');
    expect([table.fight.round, table.asking(), table.question().difficulty]).toEqual([
      4,
      'Gun Truck: Defence',
      11,
    ]);
    table.roll(10);
    expect(table.units.slice(1, 3).map(({ hp }) => hp)).toEqual([10, 0]);
  });

  it('attacks everyone with SU/CHE at Charisma + 4 and damage 10, friends included', () => {
    const table = calling('artillery', { variant: 'su-che', at: 'C3' }, [
      unit('truck', 'C3'),
      unit('rebel', 'C3', { side: 0 }),
    ]);
    table.roll(1);
    table.idleTo('Defence');
    expect([table.rollAll('Defence', 0), table.dice()]).toEqual([2, 2 + 4]);
    table.roll(1);
    expect(table.dice()).toBe(10 + 1 - 1);
  });

  it('needs a designation for V2AV, which point defence can stop', () => {
    const fired = (signs) => {
      const table = calling('artillery', { variant: 'v2av', at: 'F3' }, [unit('tank', 'F3')], {
        board: mapWith(signs),
      });
      table.roll(1);
      table.idleUntil(() => table.asking().endsWith('Defence') || table.fight.round > 2);
      return table;
    };
    expect(fired({ F5: '#' }).log.join()).toContain('Nobody can see the square');
    const table = fired({});
    table.roll(0);
    expect(table.dice()).toBe(2 + 3);
    table.roll(2);
    expect(table.question().difficulty).toBe(3 + 3 + 1);
    table.roll(6);
    expect(table.dice()).toBe(10 + 2 - 5);
  });
});

describe('aircraft on call', () => {
  it('a UAV scans with 8 dice, fires a Brilliant missile, and can then be shot down', () => {
    const table = calling('uav', { at: 'C3' }, [unit('rebel', 'C3', { hidden: true }), unit('sam', 'A1')]);
    table.idleTo('UAV scan');
    expect(table.dice()).toBe(8);
    table.roll(1);
    table.choose({ action: 'fire', munition: 0 });
    table.roll(0, 0);
    expect(table.asking()).toBe('SAM Launcher: Attack on the UAV');
    table.roll(4);
    expect(table.used()[0].spent).toEqual({ brilliant: 1 });
    expect(table.view().board.facts).toEqual([]);
  });

  it('CAS attacks the revealed enemies on a file, with stores that last both passes', () => {
    const file = ['C1', 'C2', 'C3'].map((at) => unit('building', at));
    const table = calling('cas', { at: 'C9' }, [...file, unit('building', 'C4', { hidden: true })]);
    let attacks = 0;
    for (; table.asking().includes('choose its attack'); attacks++) {
      table.choose({ action: 'fire', munition: 1 });
      table.roll(0);
      expect(table.dice()).toBe(2 + 4);
      table.roll(0);
    }
    expect([attacks, table.used()[0].target, table.used()[0].spent]).toEqual([3, 'file C', { heavy: 3 }]);
    table.call({ at: 'C9' });
    expect(table.question().options[1]).toMatchObject({ label: 'Damage 10', hint: '1 left' });
  });

  it('an interdictor sends two volleys of ten in from the nearest edge', () => {
    const table = calling('interdictor', { at: 'D6' }, [unit('tank', 'D6')]);
    for (const volley of [1, 2]) {
      table.idleTo('choose its attack');
      table.choose({ action: 'fire', munition: 1 });
      table.roll(0);
      expect(table.dice()).toBe(5 + 5);
      table.roll(1);
      expect([table.rollAll('Point defence', 0), table.dice()]).toEqual([3, 10 * (8 + 1 - 5)]);
      table.roll(volley);
    }
    expect([table.units[1].hp, table.fight.round]).toEqual([7, 2]);
  });

  it('SEAD blinds and damages the SAMs that it beats, even hidden ones', () => {
    const table = calling('sead', {}, [
      unit('sam', 'A1', { hidden: true }),
      unit('sam', 'B1'),
      unit('tank', 'C1'),
    ]);
    table.idleTo('Defence');
    expect(table.dice()).toBe(2 + 5);
    table.roll(2, 3);
    expect(table.dice()).toBe(2 + 6);
    table.roll(3);
    expect([table.dice(), table.units.slice(1, 4).map(({ radarLost }) => radarLost)]).toEqual([
      8 + 1 - 3,
      [true, false, false],
    ]);
  });

  it('a jammer adds 4 to electronics for five rounds, counting the first', () => {
    const table = calling('jammer', { variant: 'screen' }, [unit('light-armour', 'F2')], { round: 2 });
    const pools = [2, 3, 4, 5, 6, 7].map(() => {
      table.idleTo('Light Armour: attack');
      table.choose('attack');
      table.roll(0);
      const dice = table.dice() - 5;
      table.roll(0);
      return dice;
    });
    expect(pools).toEqual([6, 6, 6, 6, 6, 2]);
  });

  it('a jammer takes 3 from the electronics of enemies in a 3×3 block', () => {
    const table = calling('jammer', { variant: 'spot', at: 'C3' }, [unit('tank', 'D4'), unit('tank', 'E4')]);
    expect(
      table
        .view()
        .figures.slice(1, 3)
        .map(({ tags }) => tags),
    ).toEqual([['Jammed'], []]);
  });
});

describe('orbital fire', () => {
  it('three javelins land five rounds later, on vehicles in or next to the square', () => {
    const table = calling(
      'kinetic',
      { at: 'C3' },
      [unit('building', 'D4'), unit('rebel', 'C3'), unit('building', 'E4')],
      { round: 3 },
    );
    table.idleTo('choose its attack');
    expect([
      table.fight.round,
      table.question().options[0].fields[0].choices.map(({ value }) => value),
    ]).toEqual([8, [1]]);
    for (let javelin = 0; javelin < 3; javelin++) {
      table.choose({ action: 'fire', munition: 0 });
      table.roll(0, 1);
      expect(table.dice()).toBe(21);
      table.roll(1);
    }
    expect([table.units[1].hp, table.fight.round]).toEqual([7, 9]);
  });

  it('a particle beam destroys what misses 12, costs heavy armour 3d10, and pulses the neighbours', () => {
    const table = calling('particle-beam', { at: 'C3' }, [
      unit('light-armour', 'C3'),
      unit('tank', 'C3'),
      unit('rebel', 'B2'),
    ]);
    table.idleTo('Defence');
    table.roll(11, 11, [1, 2, 3]);
    const blackedOut = () =>
      table
        .view()
        .figures.slice(2, 4)
        .map(({ tags }) => tags.includes('No electronics'));
    expect([table.units[1].hp, table.units[2].hp, blackedOut()]).toEqual([0, 4, [true, true]]);
    table.idleToRound(3);
    expect(blackedOut()).toEqual([false, true]);
  });

  it.each([
    { variant: 'area', at: 'B2' },
    { variant: 'line', at: 'A1', end: 'E5' },
  ])('a laser costs d10 less Armour for each point of margin: $variant', (aim) => {
    const table = calling('laser', aim, [unit('building', 'C3'), unit('building', 'D1')]);
    table.roll(1);
    expect(table.dice()).toBe(2 + 6);
    table.roll(4, [2], [7], [10]);
    expect(table.units.slice(1, 3).map(({ hp }) => hp)).toEqual([10 - 9, 10]);
  });

  it('asks for no laser dice against Armour 10, which none can pass', () => {
    const table = calling('laser', { variant: 'area', at: 'B2' }, [unit('tank', 'C3')]);
    table.idleTo('Defence');
    table.roll(1, 4);
    expect([table.units[1].hp, table.fight.round]).toEqual([10, 2]);
  });
});
