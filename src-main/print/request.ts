import { z } from 'zod';
import { foldName, sameName } from '#shared/names.ts';
import { optionValues, paperFor, paperSchema, subjectId, type OptionValues } from '#shared/print.ts';
import { Refusal } from '#shared/refusal.ts';
import { counted, listed } from '#shared/wording.ts';
import { resultOf, type Work } from '#shared/work.ts';
import { warningOfOpenMarks } from '#main/campaign/audience/open-marks.ts';
import { preference } from '#main/files/preference.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { isForGm, type DocumentKind, type PrintJob, type Subject } from './document-kind.ts';
import { addedFaces } from './fonts/added.ts';
import type { Face } from './fonts/faces.ts';
import { documentKinds } from './kinds.ts';
import type { PrintDocument } from './layout/blocks.ts';
import type { Page } from './layout/marks.ts';
import { layOut, type Layout } from './layout/pages.ts';
import { localeSchema } from './locale.ts';
import { hasChanged } from './printed.ts';

const MOST_SUBJECTS = 1000;

export const requestSchema = z.strictObject({
  kind: z.string(),
  /** With neither `ids` nor `names`, all the usual subjects are printed. */
  ids: z.array(subjectId).optional(),
  names: z.array(z.string()).default([]),
  onlyChanged: z.boolean().default(false),
  options: optionValues.default({}),
  paper: paperSchema.optional(),
  locale: localeSchema.optional(),
  /** Such as `1-3, 7`. Empty is every page. */
  pages: z.string().max(500).default(''),
});
export type PrintRequest = z.infer<typeof requestSchema>;

export const remembered = preference(
  'print',
  z.object({ paper: paperSchema.optional(), options: z.record(z.string(), optionValues) }),
  { options: {} },
);

export function kindNamed(file: CampaignFile, id: string): DocumentKind {
  const kind = Object.hasOwn(documentKinds, id) ? documentKinds[id] : undefined;
  if (!kind) throw new Refusal(`Muster prints ${Object.keys(documentKinds).join(', ')}, but not "${id}".`);
  if (kind.offered?.(file) === false) throw new Refusal(`This game has no ${kind.name.toLowerCase()}.`);
  return kind;
}

export function defaultOptions({ options = {} }: DocumentKind): OptionValues {
  return Object.fromEntries(Object.entries(options).map(([id, option]) => [id, option.default]));
}

/** Why an option cannot have that value, or null if it can. */
export function optionProblem(
  { name, options = {} }: DocumentKind,
  id: string,
  value: boolean | string,
): string | null {
  const option = Object.hasOwn(options, id) ? options[id] : undefined;
  if (!option)
    return `"${id}" is not an option of ${name}, which has ${listed(Object.keys(options)) || 'none'}.`;
  const allowed: unknown[] = option.choices?.map((choice) => choice.id) ?? [true, false];
  return allowed.includes(value) ? null : `The option "${id}" can be ${allowed.join(' or ')}.`;
}

/** Every subject of exactly that name, or else the only one whose name contains it. */
function named(all: Subject[], name: string): Subject[] {
  const wanted = foldName(name);
  const isCalled = (each: string): boolean => sameName(each, name);
  const byName = all.filter((subject) => isCalled(subject.name));
  const exact = byName.length > 0 ? byName : all.filter(({ aliases = [] }) => aliases.some(isCalled));
  const found = exact.length > 0 ? exact : all.filter((subject) => foldName(subject.name).includes(wanted));
  if (found.length === 0) throw new Refusal(`There is nothing called "${name}" to print.`);
  if (exact.length === 0 && found.length > 1) {
    throw new Refusal(
      `"${name}" could be ${found
        .slice(0, 5)
        .map((subject) => subject.name)
        .join(' or ')}.`,
    );
  }
  return found;
}

/** What is printed when nothing is named. */
export function usualOf(all: Subject[], forGm = false): Subject[] {
  const usual = all.filter(({ extra }) => !extra);
  return usual.length > 0 ? usual : all.filter(({ hidden }) => forGm || !hidden);
}

export function chosenSubjects(file: CampaignFile, request: PrintRequest): Subject[] {
  const kind = kindNamed(file, request.kind);
  const all = kind.subjects?.list(file) ?? [];
  const byName = request.names.flatMap((name) => named(all, name));
  if (!kind.subjects) return [];
  if (all.length === 0) throw new Refusal(kind.subjects.none);
  const byId = new Map(all.map((subject) => [String(subject.id), subject]));
  const ticked = (request.ids ?? []).map((id) => {
    const subject = byId.get(String(id));
    if (!subject)
      throw new Refusal(`There is nothing with the id ${id} among the ${kind.name.toLowerCase()}.`);
    return subject;
  });

  const usual = usualOf(all, isForGm(kind, { ...defaultOptions(kind), ...request.options }));
  const asked = request.ids || byName.length > 0 ? [...new Set([...ticked, ...byName])] : usual;
  if (asked.length === 0)
    throw new Refusal(
      request.ids ? 'Tick something to print.' : 'Players know none of these yet. Name the ones to print.',
    );
  const chosen = request.onlyChanged
    ? asked.filter((subject) => hasChanged(file, request.kind, kind, subject))
    : asked;
  if (chosen.length === 0) throw new Refusal('None of these has changed since it was last printed.');
  if (chosen.length > MOST_SUBJECTS)
    throw new Refusal(`That is ${chosen.length}, and the limit is ${MOST_SUBJECTS} to a file.`);
  return chosen;
}

function pagesIn(choice: string, pages: Page[]): Page[] {
  const ranges = choice.split(/[,;]/).filter((part) => part.trim());
  const numbers = ranges.map((range) => {
    const [, first = '', dash, last] = /^\s*(\d+)\s*(?:([-–])\s*(\d*)\s*)?$/.exec(range) ?? [];
    const [from, to] = [Number(first), dash ? Number(last || pages.length) : Number(first)];
    if (Math.max(from, to) > pages.length)
      throw new Refusal(`This document has only ${counted(pages.length, 'page')}.`);
    if (from < 1 || to < from)
      throw new Refusal(`"${range.trim()}" is not a choice of pages such as 1-3, 7.`);
    return { from, to };
  });
  return numbers.length === 0
    ? pages
    : pages.filter((_, index) => numbers.some(({ from, to }) => from <= index + 1 && index < to));
}

/** All that a PDF needs from the campaign. */
export interface Draft {
  document: PrintDocument;
  faces: Face[];
  /** For the GM, about text that players do not get. */
  warnings: string[];
}

export function* draftOf(
  file: CampaignFile,
  request: PrintRequest,
  forecast: PrintJob['forecast'],
): Work<Draft> {
  const kind = kindNamed(file, request.kind);
  for (const [id, value] of Object.entries(request.options)) {
    const problem = optionProblem(kind, id, value);
    if (problem) throw new Refusal(problem);
  }
  const job = {
    file,
    forecast,
    locale: request.locale,
    options: { ...defaultOptions(kind), ...request.options },
  };
  const { result: document, warnings } = yield* warningOfOpenMarks(
    resultOf(() => kind.build(job, chosenSubjects(file, request))),
  );
  return { document, faces: addedFaces(file), warnings };
}

export function* laidOut(
  { document, faces }: Draft,
  request: PrintRequest,
): Work<Layout & { chosenPages: Page[] }> {
  const paper = request.paper ?? remembered.get().paper ?? paperFor(request.locale);
  const layout = yield* layOut(document, paper, faces);
  if (layout.pages.length === 0) throw new Refusal('There is nothing to print yet.');
  return { ...layout, chosenPages: pagesIn(request.pages, layout.pages) };
}
