/** Thrown by a deed that has nothing to be done to. */
export const NOTHING_TO_DO = Symbol('nothing to do');

export function only(condition) {
  if (!condition) throw NOTHING_TO_DO;
  return condition;
}

function scramble(seed, text) {
  let hash = seed;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (Math.imul(hash, 0x85ebca6b) >>> 0) / 2 ** 32;
}

/**
 * One step's choices. Each candidate is ranked by its own name, so a step picks the same record when other steps
 * are shrunk away or played in another order.
 */
export function choicesFrom(seed) {
  let made = 0;
  const roll = (text = '') => scramble(seed, `${made} ${text} .`);
  const next = () => (made++, roll());
  const nameOf = (each) => String(each?.name ?? each?.itemId ?? each?.id ?? each);
  const number = (least, most) => least + Math.floor(next() * (most - least + 1));
  function some(list, chance = 0.5) {
    made++;
    return list.filter((each) => roll(nameOf(each)) < chance);
  }
  function one(list) {
    made++;
    only(list.length > 0);
    return list.reduce((best, each) => (roll(nameOf(each)) > roll(nameOf(best)) ? each : best));
  }
  return {
    one,
    some,
    number,
    chance: (chance) => next() < chance,
    name: (noun) =>
      `${noun} ${number(36 ** 3, 36 ** 4 - 1)
        .toString(36)
        .toUpperCase()}`,
  };
}
