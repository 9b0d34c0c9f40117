import { contentKinds, type Content, type ContentKind, type EntryOf } from '#shared/content/index.ts';
import type { Currency } from '#shared/currency.ts';
import type { Switches } from '#shared/house-rules.ts';
import { Refusal } from '#shared/refusal.ts';
import { gameDataSchema, gameFromData } from '#main/rules/d6/game-data.ts';
import type { Game, Rules, Ruleset } from '#main/rules/game.ts';
import { gameById } from '#main/rules/games/index.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { builtInEntries } from './homebrew/built-in.ts';
import { homebrewEntries } from './homebrew/homebrew.ts';
import { campaignGame, houseRuleChoices, setting } from './settings/setting.ts';

/** A game's rules together with what they were bound to. */
export interface CampaignRules extends Rules, Ruleset {
  game: Game;
}

/** Binds a game to its built-in content. With no more arguments, this is the game as it ships. */
export function bindRules(
  game: Game,
  chosen: Switches = {},
  own: <Kind extends ContentKind>(kind: Kind) => EntryOf<Kind>[] = () => [],
): CampaignRules {
  const entries = contentKinds.map((kind) => {
    const all = [...builtInEntries(game.id, kind), ...own(kind)];
    return [kind, new Map(all.map((entry) => [entry.id, entry]))];
  });
  const content = Object.fromEntries(entries) as Content;
  const switches = Object.fromEntries(
    game.houseRules.map(({ id, choices }) => [id, chosen[id] ?? choices[0].id]),
  );
  return { ...game.rules({ content, switches }), game, content, switches };
}

/** The GM's own D6 game, once they have changed the one that the campaign began with. */
export const ownGameData = setting('ownGame', gameDataSchema.nullable().default(null));

function resolve(file: CampaignFile): CampaignRules {
  const shipped = gameById(campaignGame.get(file));
  const data = shipped.data && ownGameData.get(file);
  return bindRules(data ? gameFromData(shipped.id, data) : shipped, houseRuleChoices.get(file), (kind) =>
    homebrewEntries(file, kind),
  );
}

/** The rules as this campaign plays them. */
export function rulesOf(file: CampaignFile): CampaignRules {
  return file.remember(resolve);
}

/** An entry of the campaign's content, or a refusal. */
export function entryOf<Kind extends ContentKind>(file: CampaignFile, kind: Kind, id: string): EntryOf<Kind> {
  const { content, game } = rulesOf(file);
  const entry = content[kind].get(id);
  if (!entry) throw new Refusal(`${game.name} has nothing called "${id}" among its ${kind}.`);
  return entry;
}

export function currencyOf(file: CampaignFile, id: string): Currency {
  const { currencies, game } = rulesOf(file);
  const currency = currencies.find((candidate) => candidate.id === id);
  if (!currency)
    throw new Refusal(
      `${game.name} counts ${currencies.map((each) => each.id).join(', ')}, but not "${id}".`,
    );
  return currency;
}
