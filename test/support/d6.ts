import { formatCode, parseCode, toPips } from '#shared/dice/code.ts';
import { totalOf } from '#shared/dice/pool.ts';
import { bindRules } from '#main/campaign/ruleset.ts';
import { gameById } from '#main/rules/games/index.ts';
import { stockState } from '#main/rules/vehicles/machine.ts';
import { personFrom } from './fights.ts';

export const pips = (code) => toPips(parseCode(code));
export const codeOf = (pool) => formatCode(totalOf(pool.modifiers));
export const lineOf = (sheet, id) =>
  sheet.groups.flatMap(({ head, lines }) => [head, ...lines]).find((line) => line.id === id);
export const derivedOf = (sheet) => Object.fromEntries(sheet.derived.map(({ id, text }) => [id, text]));
export const rowsOf = (sheet) => sheet.tables[0].rows.map((row) => row.map(({ text }) => text));

/** A D6 game with some house rules. `someone` takes whole ratings as on paper, parents first; the rest are 3D. */
export function d6(gameId, switches = {}) {
  const rules = bindRules(gameById(gameId), switches);
  const someone = (whole = {}, { build = {}, ...changes } = {}) => {
    const all = [...rules.content.ratings.values(), ...(build.writeIns ?? [])];
    const ratings = Object.fromEntries(all.filter(({ parent }) => parent === null).map(({ id }) => [id, 9]));
    const parentOf = (id) => all.find((rating) => rating.id === id).parent;
    const valueOf = (id) => (id === null ? 0 : (ratings[id] ?? 0) + valueOf(parentOf(id)));
    for (const [id, code] of Object.entries(whole)) ratings[id] = pips(code) - valueOf(parentOf(id));
    return personFrom(rules, null, { build: { ...build, ratings }, ...changes });
  };
  const vehicle = (modelId, extra = []) => {
    const model = rules.content.vehicles.get(modelId);
    return {
      state: stockState({
        ...model,
        fitted: [...model.fitted, ...extra.map((fittingId) => ({ fittingId }))],
      }),
      crew: [],
    };
  };
  return { ...rules, someone, vehicle, stock: (id, changes) => personFrom(rules, id, changes) };
}
