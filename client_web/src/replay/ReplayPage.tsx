// The way in. The rest of the replay is fetched when it is first opened.
import { path } from "../router.tsx";
import { lazy } from "../ui/lazy.tsx";

const HandReview = lazy(async () => (await import("./pages.ts")).HandReview);
const GameReview = lazy(async () => (await import("./pages.ts")).GameReview);

/** Where the player last was before the replay of a hand, and before any review. */
let beforeHand: string | undefined;
let beforeReview: string | undefined;
path.subscribe((current) => {
  if (!/^\/replay(\/[^/]+){3}/i.test(current)) beforeHand = current;
  if (!/^\/replay\//i.test(current)) beforeReview = current;
});

export function ReplayPage({ room, game, hand }: { room: string; game: number; hand?: number }) {
  const key = `${room}/${game}/${hand}`;
  return hand === undefined
    ? <GameReview key={key} room={room} game={game} fromTable={beforeReview === `/r/${room}`} />
    : <HandReview key={key} room={room} game={game} hand_number={hand} cameFrom={beforeHand} />;
}
