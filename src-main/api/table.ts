import type { z } from 'zod';
import type { Command, Query, Task } from '#main/campaign/endpoint.ts';
import { advancementHandlers } from '#main/campaign/advancement/handlers.ts';
import { characterHandlers } from '#main/campaign/characters/handlers.ts';
import { ledgerHandlers } from '#main/campaign/ledger/handlers.ts';
import { equipmentHandlers } from '#main/campaign/equipment/handlers.ts';
import { overviewHandlers } from '#main/campaign/overview/handlers.ts';
import { checkHandlers } from '#main/campaign/check/handlers.ts';
import { deletedHandlers } from '#main/campaign/deleted/handlers.ts';
import { draftHandlers } from '#main/campaign/drafts/handlers.ts';
import { forecastHandlers } from '#main/campaign/forecast/handlers.ts';
import { historyHandlers } from '#main/campaign/history/handlers.ts';
import { homebrewHandlers } from '#main/campaign/homebrew/handlers.ts';
import { overrideHandlers } from '#main/campaign/overrides/handlers.ts';
import { audienceHandlers } from '#main/campaign/audience/handlers.ts';
import { notebookHandlers } from '#main/campaign/notebook/handlers.ts';
import { pictureHandlers } from '#main/campaign/pictures/handlers.ts';
import { searchHandlers } from '#main/campaign/search/handlers.ts';
import { settingsHandlers } from '#main/campaign/settings/handlers.ts';
import { awardHandlers } from '#main/campaign/awards/handlers.ts';
import { missionHandlers } from '#main/campaign/missions/handlers.ts';
import { replacementHandlers } from '#main/campaign/replacements/handlers.ts';
import { retconHandlers } from '#main/campaign/retcons/handlers.ts';
import { standingHandlers } from '#main/campaign/standings/handlers.ts';
import { wrapUpHandlers } from '#main/campaign/wrap-up/handlers.ts';
import { sessionHandlers } from '#main/campaign/sessions/handlers.ts';
import { diceHandlers } from '#main/campaign/dice/handlers.ts';
import { oddsHandlers } from '#main/campaign/odds/handlers.ts';
import { supportHandlers } from '#main/campaign/support/handlers.ts';
import { vehicleHandlers } from '#main/campaign/vehicles/handlers.ts';
import { handoutHandlers } from '#main/campaign/handouts/handlers.ts';
import { printHandlers } from '#main/print/handlers.ts';
import { exportHandlers } from '#main/exchange/export/handlers.ts';
import { exchangeHandlers } from '#main/exchange/handlers.ts';
import { tableHandlers } from '#main/campaign/tables/handlers.ts';
import { clockHandlers } from '#main/campaign/clocks/handlers.ts';
import { encounterHandlers } from '#main/campaign/encounters/handlers.ts';
import { sceneHandlers } from '#main/campaign/scenes/handlers.ts';
import { timelineHandlers } from '#main/campaign/timeline/handlers.ts';
import { playerScreenHandlers } from '#main/campaign/player-screen/handlers.ts';
import { adventureHandlers } from '#main/campaign/adventures/handlers.ts';
import { appHandlers } from './app/handlers.ts';
import { gameDiceHandlers } from './dice/handlers.ts';
import { backupHandlers } from './backups/handlers.ts';
import { effectHandlers } from './effects/handlers.ts';
import { jobHandlers } from './jobs/handlers.ts';
import type { Action } from './workspace.ts';

/** Everything that Muster can do. Every host calls this one table. */
export const api = {
  ...appHandlers,
  ...backupHandlers,
  ...jobHandlers,
  ...effectHandlers,
  ...checkHandlers,
  ...deletedHandlers,
  ...draftHandlers,
  ...gameDiceHandlers,
  ...diceHandlers,
  ...oddsHandlers,
  ...tableHandlers,
  ...encounterHandlers,
  ...playerScreenHandlers,
  ...characterHandlers,
  ...advancementHandlers,
  ...ledgerHandlers,
  ...equipmentHandlers,
  ...overviewHandlers,
  ...exchangeHandlers,
  ...forecastHandlers,
  ...exportHandlers,
  ...historyHandlers,
  ...homebrewHandlers,
  ...overrideHandlers,
  ...audienceHandlers,
  ...notebookHandlers,
  ...pictureHandlers,
  ...searchHandlers,
  ...sessionHandlers,
  ...sceneHandlers,
  ...adventureHandlers,
  ...clockHandlers,
  ...timelineHandlers,
  ...missionHandlers,
  ...awardHandlers,
  ...wrapUpHandlers,
  ...replacementHandlers,
  ...retconHandlers,
  ...standingHandlers,
  ...handoutHandlers,
  ...printHandlers,
  ...settingsHandlers,
  ...supportHandlers,
  ...vehicleHandlers,
};

export type Endpoint = Command | Query | Task | Action;

type Api = typeof api;
export type EndpointName = keyof Api;
export type InputOf<Name extends EndpointName> = z.input<Api[Name]['input']>;
export type ResultOf<Name extends EndpointName> =
  Api[Name] extends Command<z.ZodType, infer Result> ? Result : Awaited<ReturnType<Api[Name]['run']>>;
