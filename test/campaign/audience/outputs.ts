import { shownSchema } from '#shared/player-screen.ts';
import { Refusal } from '#shared/refusal.ts';
import { finish } from '#shared/work.ts';
import { partyOf } from '#main/campaign/characters/characters.ts';
import { showingOf } from '#main/campaign/player-screen/showing.ts';
import { exportOf } from '#main/exchange/export/exports.ts';
import { exportRequestSchema } from '#main/exchange/export/request.ts';
import { isForGm } from '#main/print/document-kind.ts';
import { documentKinds } from '#main/print/kinds.ts';
import { defaultOptions, draftOf, requestSchema } from '#main/print/request.ts';
import { handOver } from '#main/campaign/audience/view-for.ts';
import { handoutsOf } from '#main/campaign/notebook/notes.ts';

/** A kind's usual options, then each other value of each option in turn. */
export function optionsOf(kind) {
  const usual = defaultOptions(kind);
  const others = Object.entries(kind.options ?? {}).flatMap(([id, option]) =>
    (option.choices?.map((choice) => choice.id) ?? [true, false])
      .filter((value) => value !== option.default)
      .map((value) => ({ ...usual, [id]: value })),
  );
  return [usual, ...others];
}

/** All that a PDF is made from, or the refusal to make it. */
export function documentOf(file, kind, options) {
  try {
    return finish(draftOf(file, requestSchema.parse({ kind, options }), () => undefined)).document;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function documents(file) {
  return Object.entries(documentKinds).flatMap(([id, kind]) => {
    // With nothing that is the party's, a kind prints what the GM hands over.
    const subjects = kind.subjects?.list(file);
    if (
      kind.offered?.(file) === false ||
      subjects?.every(({ extra, hidden }) => extra && hidden === undefined)
    )
      return [];
    return optionsOf(kind)
      .filter((options) => !isForGm(kind, options))
      .map((options) => [`print ${id} ${Object.values(options)}`, documentOf(file, id, options)]);
  });
}

function exported(file) {
  return exportRequestSchema.shape.as.options.flatMap((as) => {
    const made = finish(exportOf(file, { as, players: true }));
    const files = made instanceof Map ? [...made] : [[made.fileName, made.bytes]];
    return files.map(([name, contents]) => [`export ${as} ${name}`, Buffer.from(contents).toString()]);
  });
}

/** Each of these records is offered to the screen as every kind of thing that it can show. */
function screens(file, ids) {
  const kinds = shownSchema.options.flatMap(({ shape }) => (shape.id ? shape.kind.options : []));
  return kinds.flatMap((kind) =>
    ids.map((id) => [`screen ${kind} ${id}`, showingOf(file, { kind, id })]).filter(([, showing]) => showing),
  );
}

function ownCopies(file) {
  return partyOf(file).flatMap(({ id }) =>
    handoutsOf(file).map((note) => [`copy ${note.id} ${id}`, handOver(file, id, 'note', note)]),
  );
}

/** Everything that players can be given, as text, by name. A picture counts by its size and hash. */
export function playersOutputs(file, shownIds) {
  const outputs = [...documents(file), ...exported(file), ...screens(file, shownIds), ...ownCopies(file)];
  const written = (_, value) =>
    value instanceof Object && 'bytes' in value ? { ...value, bytes: 0 } : value;
  return new Map(outputs.map(([name, output]) => [name, JSON.stringify(output, written)]));
}
