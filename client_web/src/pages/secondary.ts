// All that is not needed to start a game, as one download.
export { RulesDialog } from "../rules/RulesDialog.tsx";
export { Privacy } from "./account/Privacy.tsx";
export { LinkPage, SignedOut } from "./account/SignIn.tsx";
export { HowToPlay } from "./learn/HowToPlay.tsx";
export { Leaderboard } from "./lobby/Leaderboard.tsx";
export { GamePage } from "./player/GamePage.tsx";
export { PlayerPage } from "./player/PlayerPage.tsx";
