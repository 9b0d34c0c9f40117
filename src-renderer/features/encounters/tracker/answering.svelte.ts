import type { FieldsOf } from '#shared/drafts.ts';
import {
  fieldValuesSchema,
  type ChoiceQuestion,
  type Field,
  type FieldValues,
  type Option,
} from '#shared/fight.ts';
import type { Draft } from '#renderer/api/draft.svelte.ts';

/** The form of a choice. Until an option is selected, it is the suggested one. */
export const blankAnswer = { selected: undefined, filled: fieldValuesSchema.default({}) };

/** The GM's answer to a choice, as far as it has got. It starts as what the side's tactic would do. */
export class Answer {
  readonly question: ChoiceQuestion;
  readonly form: FieldsOf<typeof blankAnswer> & Draft;
  /** Kept apart from the rest, because the board starts again whenever `ranked` changes. */
  #clicked = $state.raw<FieldValues>({});

  constructor(question: ChoiceQuestion, form: Answer['form']) {
    this.question = question;
    this.form = form;
  }

  get #selected(): number {
    const { selected } = this.form;
    return selected !== undefined && selected in this.question.options ? selected : this.question.suggested;
  }

  get values(): FieldValues {
    return { ...this.form.filled, ...this.#clicked };
  }

  set values(values: FieldValues) {
    [this.form.filled, this.#clicked] = [values, {}];
  }

  /** Takes the first clicks of an option that needs several, if it is the selected one. */
  begin(option: Option | undefined, picked: FieldValues): void {
    this.#clicked = option?.choice === this.option.choice ? picked : {};
  }

  /** The selected option, with its fields as the GM has filled them in. */
  get option(): Option {
    const option = this.question.options[this.#selected] as Option;
    const fields = option.fields.map((field) => ({
      ...field,
      value: this.form.filled[field.id] ?? field.value,
    }));
    return { ...option, fields } as Option;
  }

  get choice(): Option['choice'] {
    const { fields, choice } = this.option;
    return { ...Object.fromEntries(fields.map(({ id, value }) => [id, value])), ...this.#clicked, ...choice };
  }

  /** What a click may mean, the selected option first, since it goes to the first that it suits. */
  get ranked(): Option[] {
    const others = this.question.options.toSpliced(this.#selected, 1);
    const ticked = (field: Field): Field =>
      field.kind === 'flag' && this.form.filled[field.id] === true ? { ...field, value: true } : field;
    return [
      this.option,
      ...others
        .filter(({ deliberate }) => !deliberate)
        .map((other) => ({ ...other, fields: other.fields.map(ticked) })),
    ];
  }

  isSelected(index: number): boolean {
    return index === this.#selected;
  }

  /** Selects the option after this one, or the one before. */
  turn(step: 1 | -1): void {
    const { length } = this.question.options;
    this.select((this.#selected + step + length) % length);
  }

  /** A target stays chosen when the weapon changes, if the new one can reach it. */
  select(index: number): void {
    const { choice } = this;
    const kept = this.question.options[index]?.fields.filter(
      (field) =>
        field.kind === 'pick' && field.of && field.choices.some(({ value }) => value === choice[field.id]),
    );
    this.values = Object.fromEntries(kept?.map(({ id, value }) => [id, choice[id] ?? value]) ?? []);
    this.form.selected = index === this.question.suggested ? undefined : index;
  }
}

/** Lets Enter answer question after question, without taking the keyboard from anything else. */
export function takeIdleFocus(element: HTMLElement): void {
  if (document.activeElement?.matches('body, main')) element.focus({ preventScroll: true });
}
