import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { text } from "#text/site.ts";
import { query, setQuery } from "../router.tsx";
import "./dialog.css";

/** Whether the dialog called `name` is open. That is kept in the address, so it survives a reload. */
export function useDialog(name: string): { isOpen: boolean; open(): void; close(): void } {
  return {
    isOpen: query.value.get("dialog") === name,
    open: () => setQuery("dialog", name),
    close: () => setQuery("dialog", null),
  };
}

interface Props {
  title: string;
  onClose(): void;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Focus returns to where it was. */
export function Dialog({ title, onClose, children, class: extra = "" }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current!;
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => {
      dialog.close();
      opener?.focus();
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={`dialog ${extra}`}
      aria-labelledby={titleId}
      onCancel={onClose}
      onPointerDown={(event) => pressedOutside.current = event.target === element.current}
      onClick={(event) => pressedOutside.current && event.target === element.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <button type="button" class="button icon" aria-label={text.close} onClick={onClose}>×</button>
      </div>
      <div class="dialog-body" tabIndex={0} role="group" aria-labelledby={titleId}>{children}</div>
    </dialog>
  );
}
