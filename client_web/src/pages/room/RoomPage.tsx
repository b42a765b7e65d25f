import { useEffect, useState } from "preact/hooks";
import { request } from "../../net/connection.ts";
import type { View } from "../../net/messages.ts";
import { roomView } from "../../net/rooms.ts";
import { opponentOf } from "../../table/players.ts";
import { RoomTable } from "../../table/room/RoomTable.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Loading, LoadingPage } from "../../ui/Page.tsx";
import { useRoom } from "./useRoom.ts";

const WaitingRoom = lazy(async () => (await import("./WaitingRoom.tsx")).WaitingRoom, <LoadingPage />);

/** The host of a new room deals by hand, so that they can first free a seat that the wrong person took. */
function hostMustDeal(view: View): boolean {
  return view.policy.by_link && view.seat === 0 && view.game === 1 && view.phase === "waiting" && !view.ready[0];
}

/** Has each finished game reviewed in the background, for the accuracy chart on the player's page. */
function useReviewAtEnd(view: View | null): void {
  const finished = view?.phase === "game_over" && view.sheet.lines.length > 0;
  useEffect(() => {
    if (finished) request("review_game", { room: view.room, game: view.game }).catch(() => {});
  }, [finished]);
}

export function RoomPage({ code }: { code: string }) {
  const room = useRoom(code);
  const view = roomView(code).value;
  const [dealtTo, setDealtTo] = useState<string>();
  useReviewAtEnd(view);

  const opponent = view && opponentOf(view);
  if (view && opponent && (!hostMustDeal(view) || dealtTo === opponent.id)) return <RoomTable view={view} />;
  if (view || room.invitation || room.closed || room.problem) {
    return <WaitingRoom {...room} view={view} deal={() => setDealtTo(opponent?.id)} />;
  }
  return (
    <main class="felt whole-screen">
      <Loading />
    </main>
  );
}
