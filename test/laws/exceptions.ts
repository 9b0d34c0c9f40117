const names = (text) => text.trim().split(/\s+/);

/** Commands that touch no books, by what they change instead. A test plays each to see that this is so. */
export const OUTSIDE_THE_BOOKS = {
  'prose, pictures and labels': names(`
    campaign/rename campaign/dismissDoubt characters/setBio equipment/edit sessions/recapFromLog pictures/add
    newlyHidden/reveal newlyHidden/keep
    log/add log/edit log/delete players/create players/edit players/delete
    notes/create notes/edit notes/delete notes/duplicate notes/moveFolder pins/add pins/edit pins/delete
    timeline/add timeline/move timeline/edit timeline/delete drafts/keep`),
  preparation: names(`
    advances/setGoal loadouts/delete clocks/create clocks/fill clocks/edit clocks/delete forecast/adopt
    encounters/editBoard encounters/duplicate encounters/edit encounters/delete
    scenes/create scenes/edit scenes/delete scenes/addAlternative scenes/move scenes/setState scenes/takePath
    scenes/addCheck scenes/editCheck scenes/deleteCheck
    tables/create tables/duplicate tables/edit tables/delete tables/addRows tables/editRow tables/deleteRow
    tables/numberEvenly tables/resetUsed`),
  'dice that cost nothing': names(`
    dice/rollCode dice/help dice/chooseOnOne dice/setSeed tables/roll scenes/rollCheck`),
  'a fight under way': names('fights/goBack fights/setControl'),
  'what is printed or shown': names(`
    playerScreen/show handouts/give handouts/takeBack fonts/add fonts/remove print/markPrinted print/remember`),
  'the rules, and what is on offer': names(`
    campaign/setHouseRule catalog/add catalog/restore support/define support/redefine
    homebrew/save homebrew/copy homebrew/withdraw homebrew/restore homebrew/defineGame
    vehicles/saveDesign vehicles/withdraw vehicles/saveConversion`),
};

/** Commands that the model leaves to their own tests, by reason. */
export const NOT_MODELLED = {
  'They only repeat history/undo and history/redo, which are played.': names(
    'history/undoStep history/redoStep',
  ),
  'They change pools and lines of a sheet, which only the game can work out.': names(`
    characters/setPrinted characters/addWriteIn characters/removeWriteIn equipment/wear
    vehicles/choose vehicles/customise vehicles/fit vehicles/adjustFitting`),
  'A tick is cleared by the next session, and nothing is worked out from it.': names('characters/setUses'),
  'The model seats pilots, and no crews.': names(`
    vehicles/addCrew vehicles/removeCrew vehicles/generateCrew vehicles/draftCrew`),
  'They add a whole cast and plan at once, by way of commands that are played.': names(`
    adventures/add adventures/addPrimer`),
};
