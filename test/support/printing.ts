import { finish } from '#shared/work.ts';
import { draftOf, laidOut } from '#main/print/request.ts';

/** A document and its pages, short of writing the PDF, and with no forecasts. */
export function prepare(file, request) {
  const draft = finish(draftOf(file, request, () => undefined));
  return { ...draft, ...finish(laidOut(draft, request)) };
}
