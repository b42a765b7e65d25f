import { useState } from "preact/hooks";
import { text } from "#text/room.ts";
import { me, request, type RequestError } from "../../net/connection.ts";
import { NAME_LENGTH } from "../../net/constants.ts";
import { Problem } from "../../ui/controls.tsx";
import { useAction } from "../../ui/hooks.ts";

interface Props {
  submit: string;
  /** Whether this is the page's one main action. */
  main?: boolean;
  /** What follows once the name is saved. */
  then(): unknown;
}

async function rename(name: string): Promise<void> {
  try {
    me.value = (await request("rename", { name })).player;
  } catch (error) {
    const { code, reason } = error as RequestError;
    throw code === "bad_request" && reason !== "reserved_name" ? new Error(text.badName(NAME_LENGTH)) : error;
  }
}

/** The player's name, ready to be kept or changed. */
export function NameForm({ submit, main, then }: Props) {
  const [typed, setTyped] = useState<string>();
  const action = useAction();
  const current = me.value?.name ?? "";

  function save(event: SubmitEvent) {
    event.preventDefault();
    action.run(async () => {
      const name = typed?.trim();
      if (name !== undefined && name !== current) await rename(name);
      setTyped(undefined);
      await then();
    });
  }

  return (
    <form class={main ? "name-form main" : "name-form"} onSubmit={save}>
      <label class="form-field">
        <span>{text.yourName}</span>
        <input
          dir="auto"
          autocomplete="nickname"
          // The real limit counts letters as a reader does. This one only bounds the message.
          maxLength={10 * NAME_LENGTH}
          value={typed ?? current}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class={main ? "button primary large" : "button"} aria-disabled={action.busy}>
        {submit}
      </button>
      <Problem>{action.problem}</Problem>
    </form>
  );
}
