import { fightOf, personFrom } from './fights.ts';

export const ROOMS = {
  pilotage: 0,
  airlock: 1,
  quarters: 2,
  hold: 3,
  engineering: 4,
  turret: 5,
  boatHold: 6,
};
const CREW = [
  'duke',
  'emily',
  'gunner-1',
  'gunner-2',
  'gunner-3',
  'engineer-1',
  'engineer-2',
  'bones',
  'doc',
];

/** The report's fight: the first `crew` of the roster at their posts, against three a round in the hold and one at the airlock. */
export function reportedBoarding(
  rules,
  { crew = CREW.length, tactic = null, pirates = null, hold = 3 } = {},
) {
  const pirate = personFrom(rules, 'pirate');
  return fightOf(
    rules,
    [
      ...CREW.slice(0, crew).map((id) => ({ side: 0, person: personFrom(rules, id) })),
      { side: 1, person: pirate, count: hold, values: { room: ROOMS.hold, wave: true } },
      { side: 1, person: pirate, values: { room: ROOMS.airlock, wave: true } },
    ],
    {
      sides: [
        { name: 'The crew', tactic },
        { name: 'Pirates', tactic: pirates },
      ],
    },
  );
}
