import { BOT_LEVELS } from "../../net/constants.ts";
import { Problem } from "../../ui/controls.tsx";
import { useAction } from "../../ui/hooks.ts";
import { openRoom } from "../room/open.ts";

export function GuidedHandButton({ label, primary }: { label: string; primary?: boolean }) {
  const action = useAction();
  return (
    <>
      <button
        type="button"
        class={primary ? "button primary" : "button"}
        aria-disabled={action.busy}
        onClick={() => action.run(() => openRoom({ bot: BOT_LEVELS[0] }, { guided: true }))}
      >
        {label}
      </button>
      <Problem>{action.problem}</Problem>
    </>
  );
}
