import type { FormHTMLAttributes } from "preact";

interface Props extends Omit<FormHTMLAttributes<HTMLFormElement>, "onSubmit"> {
  /** Gets the text of each named control. */
  onSubmit(values: Record<string, string>, form: HTMLFormElement): unknown;
}

/** A form that stays on its page. */
export function Form({ onSubmit, ...attributes }: Props) {
  return (
    <form
      {...attributes}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        onSubmit(Object.fromEntries(new FormData(form)) as Record<string, string>, form);
      }}
    />
  );
}
