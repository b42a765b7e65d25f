import { status } from "./net/connection.ts";
import { Home } from "./pages/home/Home.tsx";
import { later } from "./pages/later.ts";
import { QueueBar } from "./pages/lobby/QueueBar.tsx";
import { RoomPage } from "./pages/room/RoomPage.tsx";
import { ReplayRoute } from "./replay/routes.tsx";
import { path } from "./router.tsx";
import { text } from "./text/en/site.ts";
import { ConnectionBanner } from "./ui/ConnectionBanner.tsx";
import { lazy } from "./ui/lazy.tsx";
import { Notice, PageOnItsWay } from "./ui/Page.tsx";

const GamePage = later("GamePage", <PageOnItsWay />);
const HowToPlay = later("HowToPlay", <PageOnItsWay />);
const Leaderboard = later("Leaderboard", <PageOnItsWay />);
const LinkPage = later("LinkPage", <PageOnItsWay />);
const PlayerPage = later("PlayerPage", <PageOnItsWay />);
const SignedOut = later("SignedOut", <PageOnItsWay />);
const QueuePage = lazy(async () => (await import("./pages/lobby/QueuePage.tsx")).QueuePage, <PageOnItsWay />);

/** The server has to know these addresses too: see PAGES in server/upcard/net/static.py. */
function Route() {
  const [, first, second = "", third = "", fourth = ""] = path.value.split("/");
  const section = first.toLowerCase();
  if (section === "how-to-play") return <HowToPlay />;
  if (section === "link") return <LinkPage />;
  if (status.value === "signed_out") return <SignedOut />;
  if (section === "") return <Home />;
  if (section === "r" && second) return <RoomPage key={second} code={second} />;
  if (section === "queue") return <QueuePage />;
  if (section === "leaderboard") return <Leaderboard />;
  if (section === "me" && /^(|history|rivals|account)$/.test(second)) return <PlayerPage tab={second} />;
  if (section === "history" && /^\d+$/.test(third)) return <GamePage room={second} game={+third} />;
  if (section === "replay" && /^\d+$/.test(third + fourth)) {
    return <ReplayRoute room={second} game={+third} hand={fourth ? +fourth : undefined} />;
  }
  return (
    <Notice title={text.notFound}>
      <p>{text.notFoundHelp}</p>
      <a class="button primary" href="/">{text.backHome}</a>
    </Notice>
  );
}

export function App() {
  return (
    <>
      {path.value !== "/queue" && status.value !== "signed_out" && <QueueBar />}
      <Route />
      <ConnectionBanner />
    </>
  );
}
