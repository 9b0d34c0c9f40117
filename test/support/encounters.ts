export function library(personId, more = {}) {
  return { from: 'library', personId, ...more };
}

/** The players' side against one other, each from a list of sources. */
export function setupOf(ours, theirs, values = {}) {
  return {
    values,
    sides: [
      { name: 'Us', team: 0, players: true },
      { name: 'Them', team: 1 },
    ],
    groups: [ours, theirs].flatMap((sources, side) => sources.map((who) => ({ side, who }))),
  };
}

/** Starts a fight, and gives short ways to play and read it. */
export async function startedFight({ call }, setup, options = {}) {
  const { id } = await call('encounters/create', { name: 'Clash', setup });
  await call('fights/start', { id, ...options });
  const play = (move) => call('fights/play', { id, move });
  return {
    id,
    play,
    get: () => call('fights/get', { id, lines: 100_000 }),
    edit: (edit) => play({ kind: 'edit', edit }),
    roll: (roll) => play({ kind: 'roll', roll }),
    auto: (until) => play({ kind: 'auto', until }),
    finish: () => call('fights/finish', { id }),
  };
}
