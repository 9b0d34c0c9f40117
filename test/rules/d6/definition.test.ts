import { expect, test } from 'vitest';
import { bindRules } from '#main/campaign/ruleset.ts';
import { d6DefinitionSchema } from '#main/rules/d6/definition.ts';
import { d6Game } from '#main/rules/d6/game.ts';
import { definition as heavyGear } from '#main/rules/games/heavy-gear/definition.ts';
import { diceRules } from '#main/rules/games/heavy-gear/dice.ts';
import { definition as xCorps } from '#main/rules/games/x-corps/definition.ts';
import { d6, derivedOf } from '#test/support/d6.ts';

test.each([heavyGear, xCorps])(
  '$id is plain data, and its content refers only to what exists',
  (definition) => {
    expect(d6DefinitionSchema.parse(JSON.parse(JSON.stringify(definition)))).toEqual(definition);
    const { content, equipment } = d6(definition.id);
    for (const item of content.items.values())
      expect(equipment.statsSchema.safeParse(item.stats).error).toBeUndefined();
    for (const { kit } of [...content.templates.values(), ...content.people.values()]) {
      expect(kit.filter(({ itemId }) => !content.items.has(itemId))).toEqual([]);
    }
    for (const { templateIds } of content.frames.values())
      expect(templateIds.filter((id) => !content.templates.has(id))).toEqual([]);
  },
);

test('a definition can change the prices, the combat style and the ratings that play its parts', () => {
  const definition = {
    ...heavyGear,
    style: 'initiative',
    parts: { agility: 'dexterity' },
    advancement: { ...heavyGear.advancement, skill: 2 },
  };
  const { people } = bindRules(d6Game(definition, { houseRules: [], rules: diceRules }));
  const person = d6('heavy-gear').someone({ dexterity: '4D', dodge: '5D' });
  expect(people.offer(person, { kind: 'rating', id: 'dodge', subject: '' }).cost).toBe(10);
  expect(derivedOf(people.sheet(person)).defence).toBe('11');
});

test('a GM’s weapon with a mistyped damage is refused', () => {
  const { error } = d6('heavy-gear').equipment.statsSchema.safeParse({ weapon: { damage: 'heavy' } });
  expect(error.issues[0].message).toMatch('dice code');
});
