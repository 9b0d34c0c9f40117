import { bindRules } from '#main/campaign/ruleset.ts';
import { gameById } from '#main/rules/games/index.ts';
import { mountsOf, stockState } from '#main/rules/vehicles/machine.ts';
import { atTheTable, fightOf, personFrom } from './fights.ts';

/** HELICOPTERS! under some house rules, with short ways to set up a mission and play it with typed successes. */
export function sorties(switches = {}) {
  const rules = bindRules(gameById('helicopters'), switches);
  const { content } = rules;
  const placed = (at, hidden) => ({ column: at.charCodeAt(0) - 64, row: Number(at.slice(1)), hidden });
  const stats = { physical: 3, wits: 5, intelligence: 2, perception: 2, charisma: 2, integrity: 1 };

  function vehicle(modelId, { weapons, choices = {}, crew = [], damage = {} }) {
    const stock = stockState(content.vehicles.get(modelId));
    const mounts = weapons ? mountsOf(weapons.map((fittingId) => ({ fittingId }))) : stock.mounts;
    return {
      state: { ...stock, choices, mounts, damage },
      crew: crew.map((post, at) => ({
        post,
        name: `Crew ${at + 1}`,
        origin: `crew ${at + 1}`,
        person: personFrom(rules, 'rebel'),
      })),
    };
  }

  /** The players' aircraft. Its pilot has Physical 3, Wits 5, Integrity 1 and the rest at 2. */
  function aircraft(modelId, at, { features = [], hidden = false, fate = 0, ...rest } = {}) {
    const build = { ratings: stats, features: features.map((each) => (each.id ? each : { id: each })) };
    const person = personFrom(rules, null, { name: 'Pilot', build });
    return { side: 0, person, purse: { fate }, vehicle: vehicle(modelId, rest), values: placed(at, hidden) };
  }

  /** A stock vehicle or a ready-made rebel. */
  function unit(id, at, { hidden = false, side = 1, ...rest } = {}) {
    const model = content.vehicles.get(id);
    const person = model ? personFrom(rules, null, { name: model.name }) : personFrom(rules, id);
    return { side, person, vehicle: model ? vehicle(id, rest) : null, values: placed(at, hidden) };
  }

  function start(groups, { supports = [], ...plan } = {}) {
    const fight = fightOf(rules, groups, plan);
    const granted = supports.map((supportId, at) => {
      const { name, uses, stores } = content.supports.get(supportId);
      return {
        requestId: at + 1,
        supportId,
        name,
        usesLeft: uses,
        stores: Object.fromEntries(stores.map(({ id, count }) => [id, count])),
      };
    });
    rules.fight.support.provide(fight, granted);
    return fight;
  }

  /** At the first unit's move. Every initiative is 0, so units act in the order given, the players first. */
  function mission(groups, plan) {
    const table = atTheTable(rules, start(groups, plan));
    const asking = () => table.question()?.prompt ?? '';
    const rollAll = (label, score) => {
      let rolls = 0;
      for (; asking().endsWith(label); rolls++) table.roll(score);
      return rolls;
    };
    /** Everyone does nothing until `done`, and any roll on the way scores 0. */
    const idleUntil = (done) => {
      while (!table.fight.outcome && !done()) {
        const { type, options } = table.question();
        if (type === 'roll') table.roll(0);
        else if (options[0].choice.action === 'stay') table.choose({ action: 'stay', silent: true });
        else table.choose(options.at(-1).choice);
      }
    };
    rollAll('Initiative', 0);
    return {
      ...table,
      units: table.fight.figures,
      asking,
      rollAll,
      idleUntil,
      idleTo: (text) => idleUntil(() => asking().includes(text)),
      idleToRound: (round) => idleUntil(() => table.fight.round >= round),
      dice: () => parseInt(table.question().code),
      actions: () => table.question().options.map(({ choice }) => choice.action),
    };
  }

  return { rules, aircraft, unit, start, mission };
}

/** "C4" on a map 12 wide. */
export function square(name) {
  return (Number(name.slice(1)) - 1) * 12 + name.charCodeAt(0) - 65;
}

/** Open country, with a sign in each named square. */
export function mapWith(signs) {
  const cells = Array(144).fill('.');
  for (const [name, sign] of Object.entries(signs)) cells[square(name)] = sign;
  return Array.from({ length: 12 }, (_, row) => cells.slice(row * 12, row * 12 + 12).join(''));
}
