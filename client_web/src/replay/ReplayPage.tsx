// The way in. The rest of the replay is fetched when it is first opened.
import { path } from "../router.tsx";
import { matchRoute, roomPath } from "../routes.ts";
import { lazy } from "../ui/lazy.tsx";

const HandReview = lazy(async () => (await import("./pages.ts")).HandReview);
const GameReview = lazy(async () => (await import("./pages.ts")).GameReview);

/** Where the player last was before the replay of a hand, and before any review. */
let beforeHand: string | undefined;
let beforeReview: string | undefined;
path.subscribe((current) => {
  const [route, , , hand] = matchRoute(current);
  // A visit to the board is part of the review.
  if (route === "analysis") return;
  if (route !== "replay" || !hand) beforeHand = current;
  if (route !== "replay") beforeReview = current;
});

export function ReplayPage({ room, game, hand }: { room: string; game: number; hand?: number }) {
  const key = `${room}/${game}/${hand}`;
  return hand === undefined
    ? <GameReview key={key} room={room} game={game} fromTable={beforeReview === roomPath(room)} />
    : <HandReview key={key} room={room} game={game} hand_number={hand} cameFrom={beforeHand} />;
}
