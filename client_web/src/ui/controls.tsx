import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./controls.css";

interface ToggleProps {
  label: string;
  help?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Toggle({ label, help, checked, disabled, onChange }: ToggleProps) {
  return (
    <label class="option">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        <b>{label}</b> {help && <small>{help}</small>}
      </span>
    </label>
  );
}

interface ChoiceProps<T extends string> {
  legend: string;
  hideLegend?: boolean;
  /** The label of each value. */
  options: Record<T, ComponentChildren>;
  value: T;
  onChange(value: T): void;
  class?: string;
}

/** One choice among a few, all on show. */
export function Choice<T extends string>(props: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class={`choice ${props.class ?? ""}`}>
      <legend class={props.hideLegend ? "sr-only" : undefined}>{props.legend}</legend>
      <div>
        {(Object.keys(props.options) as T[]).map((value) => (
          <label key={value}>
            <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
            <span>{props.options[value]}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A player's name, kept from turning the words around it right to left or pushing them off the page. */
export function Name({ children }: { children: string }) {
  return <bdi class="player-name">{children}</bdi>;
}

export function Problem({ children }: { children?: string }) {
  return children ? <p class="problem" role="alert">{children}</p> : null;
}
