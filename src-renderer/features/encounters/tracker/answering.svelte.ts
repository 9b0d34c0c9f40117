import type { ChoiceQuestion, Field, FieldValues, Option } from '#shared/fight.ts';

/** The GM's answer to a choice, as far as it has got. It starts as what the side's tactic would do. */
export class Draft {
  readonly question: ChoiceQuestion;
  #selected = $state(0);
  values = $state.raw<FieldValues>({});

  constructor(question: ChoiceQuestion) {
    this.question = question;
    this.#selected = question.suggested;
  }

  /** The selected option, with its fields as the GM has filled them in. */
  get option(): Option {
    const option = this.question.options[this.#selected] as Option;
    const fields = option.fields.map((field) => ({ ...field, value: this.values[field.id] ?? field.value }));
    return { ...option, fields } as Option;
  }

  get choice(): Option['choice'] {
    const { fields, choice } = this.option;
    return { ...Object.fromEntries(fields.map(({ id, value }) => [id, value])), ...choice };
  }

  /** What a click may mean, the selected option first, since it goes to the first that it suits. */
  get ranked(): Option[] {
    const others = this.question.options.toSpliced(this.#selected, 1);
    const ticked = (field: Field): Field =>
      field.kind === 'flag' && this.values[field.id] === true ? { ...field, value: true } : field;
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
    this.#selected = index;
  }
}

/** Lets Enter answer question after question, without taking the keyboard from anything else. */
export function takeIdleFocus(element: HTMLElement): void {
  if (document.activeElement?.matches('body, main')) element.focus({ preventScroll: true });
}
