import type { KitSlot, SupportRules } from '../../support.ts';

type Terms = Partial<Pick<KitSlot, 'team' | 'limit' | 'standard'>>;

const one = (itemId: string): KitSlot['standard'] => ({ itemId, quantity: 1 });

/** A slot that any item of a catalog category fits, the GM's own included. */
function anyOf(category: string, id: string, name: string, terms: Terms): KitSlot {
  return {
    id,
    name,
    team: false,
    limit: 1,
    standard: null,
    accepts: (item) => item.category === category,
    ...terms,
  };
}

function exactly(id: string, name: string, terms: Terms = {}): KitSlot {
  return { id, name, team: false, limit: 1, standard: one(id), accepts: (item) => item.id === id, ...terms };
}

const CUMBERSOME = new Set(['machine-gun', 'type-81', 'tripod', 'antiaircraft-gun', 'disruptor-cannon']);

/** The covert team's kit. The commander may veto whatever would slow them down. */
export const xCorpsSupport: SupportRules = {
  kit: {
    slots: [
      anyOf('Sidearms', 'sidearm', 'Sidearm', { standard: one('handgun') }),
      anyOf('Main guns', 'main-gun', 'Main gun', { standard: one('assault-rifle') }),
      anyOf('Ammunition', 'clips', 'Clips', { limit: null, standard: { itemId: 'spare-clip', quantity: 4 } }),
      anyOf('Gun fittings', 'fittings', 'Gun fittings', { limit: null }),
      exactly('soft-vest', 'Soft vest'),
      exactly('explosives', 'Explosives, kg', { limit: 2, standard: null }),
      exactly('first-aid-kit', 'First aid'),
      exactly('knife', 'Knife'),
      exactly('radio', 'Radio'),
      exactly('transponder', 'Transponder', { team: true }),
      exactly('tracker', 'Tracker', { team: true }),
      exactly('raft', 'Raft', { team: true }),
    ],
    objection: ({ id }) =>
      CUMBERSOME.has(id) ? 'Too heavy for a team that must move fast (unofficial).' : null,
    inferred:
      'The text issues this kit for Operation Red Sky alone, with any guns that the team likes. Its use on ' +
      'other missions is ours, as are the standard handgun and assault rifle and the list of what is too heavy.',
  },
};
