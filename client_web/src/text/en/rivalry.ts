export const text = {
  caption: "Your running record",
  you: "You",
  them: "Them",
  rows: { games: "Games", hands: "Hands", points: "Points", gins: "Gins", undercuts: "Undercuts" },
  streak: (streak: number) =>
    `${streak > 0 ? "You" : "They"} won the last ${Math.abs(streak) > 1 ? `${Math.abs(streak)} games` : "game"}.`,
};
