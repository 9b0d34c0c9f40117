import { fightOf, personFrom } from './fights.ts';

const TEAMS = [
  ['muller', 'kohl', 'hans'],
  ['sven', 'gretchen', 'klaus'],
  ['jorgen', 'friedrich'],
];

/** The printed squad in three teams. `others` are more groups, as `fightOf` takes them. */
export function evacuationOf(
  rules,
  { teams = TEAMS, tactic = null, others = [], values = {}, board = null } = {},
) {
  const squad = teams.flatMap((ids, at) =>
    ids.map((id) => ({ side: 0, person: personFrom(rules, id), values: { team: at + 1 } })),
  );
  return fightOf(rules, [...squad, ...others], { sides: [{ name: 'The squad', tactic }], values, board });
}
