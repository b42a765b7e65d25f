import { text } from "#text/player.ts";
import { isBlocked } from "../../chat/muting.ts";
import { account } from "../../net/account.ts";
import { request } from "../../net/connection.ts";
import type { OpponentView } from "../../net/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/ConfirmDialog.tsx";
import { Problem } from "../../ui/controls.tsx";
import { useDialog } from "../../ui/Dialog.tsx";
import { useAction } from "../../ui/hooks.ts";

/** Block or unblock a past opponent, if they are a person who is still here. */
export function Blocking({ opponent: { id: player, name, bot } }: { opponent: OpponentView }) {
  const dialog = useDialog("block");
  const action = useAction();
  if (!player || !name || bot || !account.value) return null;
  return (
    <>
      <p>
        {isBlocked(player)
          ? (
            <>
              {text.blocked}{" "}
              <Button onPress={() => action.run(() => request("unblock", { player }))}>{text.unblock}</Button>
            </>
          )
          : <Button class="danger" onPress={dialog.open}>{text.block}</Button>}
      </p>
      <Problem>{action.problem}</Problem>
      {dialog.isOpen && (
        <ConfirmDialog
          title={text.blockTitle}
          confirm={text.blockConfirm}
          onConfirm={() => request("block", { player })}
          onClose={dialog.close}
        >
          {text.blockWarning}
        </ConfirmDialog>
      )}
    </>
  );
}
