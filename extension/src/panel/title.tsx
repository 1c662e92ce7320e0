import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../ui/i18n";

/** A task as a heading, cut to a few lines so that what became of it stays in view. */
export function TaskTitle({ text }: { text: string }) {
  const ref = useRef<HTMLHeadingElement>(null);
  const [long, setLong] = useState(false);
  const [whole, setWhole] = useState(false);
  useLayoutEffect(() => {
    const title = ref.current;
    if (!title || whole) return;
    const observer = new ResizeObserver(() => setLong(title.scrollHeight > title.clientHeight + 1));
    observer.observe(title);
    return () => observer.disconnect();
  }, [text, whole]);
  return (
    <>
      <h1 ref={ref} class={whole ? "task-title" : "task-title cut"}>
        {text}
      </h1>
      {long && (
        <button type="button" class="link meta" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {t(whole ? "show_less" : "show_task")}
        </button>
      )}
    </>
  );
}
