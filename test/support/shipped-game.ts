import { bindRules } from '#main/campaign/ruleset.ts';
import { gameById } from '#main/rules/games/index.ts';
import { machineOf, mountsOf, stockState } from '#main/rules/vehicles/machine.ts';
import { buildSchema } from '#shared/build.ts';

/** A game as it ships, with short ways to make its people and vehicles. */
export function shipped(gameId) {
  const rules = bindRules(gameById(gameId));
  const { content } = rules;

  function person(build, { kit = [], ...rest } = {}) {
    const gear = kit.map((entry) => {
      const { itemId, quantity = 1, worn = false } = typeof entry === 'string' ? { itemId: entry } : entry;
      return { item: content.items.get(itemId), quantity, worn, roundsSpent: 0 };
    });
    return {
      name: 'Sam',
      kind: 'pc',
      build: buildSchema.parse(build),
      gear,
      conditions: {},
      leader: null,
      recentAdvances: [],
      ...rest,
    };
  }

  function readyMade(id, rest = {}) {
    const { build, kit } = content.people.get(id);
    return person(build, { kit, ...rest });
  }

  function machine(modelId, { fittings, ...state } = {}) {
    const stock = stockState(content.vehicles.get(modelId));
    const mounts = fittings ? mountsOf(fittings.map((fittingId) => ({ fittingId }))) : stock.mounts;
    return machineOf(content, { ...stock, mounts, ...state });
  }

  return { rules, person, readyMade, machine };
}

/** The text of each of a list of derived values, by id. */
export function textsOf(values) {
  return Object.fromEntries(values.map(({ id, text }) => [id, text]));
}
