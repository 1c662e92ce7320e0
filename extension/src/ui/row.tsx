import type { ComponentChildren } from "preact";

interface Props {
  text: string;
  /** A second, quieter line. */
  detail?: string;
  /** An icon or a mark. */
  children: ComponentChildren;
  onClick(): unknown;
}

/** One line of a list, pressed as a whole. */
export function Row({ text, detail, children, onClick }: Props) {
  return (
    <button type="button" class="row" onClick={onClick}>
      {children}
      <span class="lines">
        <span class="clip">{text}</span>
        {detail && <span class="meta clip">{detail}</span>}
      </span>
    </button>
  );
}
