// Both pages, as one download.
import "./replay.css";

export { GameReview } from "./GameReview.tsx";
export { HandReview } from "./HandReview.tsx";
