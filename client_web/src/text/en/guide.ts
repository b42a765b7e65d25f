// The guided hand. A `card` arrives ready to be shown and spoken, and a `button` is the label of one on the screen.

export const text = {
  stop: "Stop the guide",
  goal: "Make melds: three or four of a rank, or three or more in a row in one suit.",
  watch: "Watch their turn: a card taken from the pile hints at what they are collecting.",

  take: (card: string) => `The ${card} makes a meld with your cards, so take it.`,
  pass: (card: string) => `The ${card} does not improve your melds, so pass.`,
  draw: (card: string) => `A turn starts with a draw. The ${card} does not improve your melds, so press the stock.`,
  stockOnly: "You both passed, so you start by drawing. Press the stock.",
  takeLast: (card: string) => `There are no draws left, but the ${card} lets you knock, so take it.`,
  passLast: (card: string) => `There are no draws left, and the ${card} does not let you knock, so pass.`,

  deadwood: "Cards outside melds are deadwood, and count against you.",
  discard: (card: string) => `Press the ${card} twice to discard it.`,
  discardSelected: (card: string) => `Press the ${card} again to discard it.`,
  leaves: (card: string, deadwood: number) => `Discard the ${card} to leave ${deadwood} deadwood.`,
  limit: (limit: number) => `At ${limit} or less you can knock to end the hand.`,
  ginOnly: "With none you have gin, which ends the hand.",

  knock: (button: string) => `You can end the hand! Press “${button}”. You win it if they are left with more deadwood.`,
  gin: (button: string) => `You can meld ten cards, which wins the hand! Press “${button}”.`,
  bigGin: (button: string) => `All eleven cards meld, which wins the hand! Press “${button}”.`,
  putDown: (card: string) => `One card goes face down. Press the ${card} twice.`,
  confirm: (button: string, deadwood: number) => `Press “${button}” to end the hand with ${deadwood || "no"} deadwood.`,

  dead: "Nobody won that hand, so the guide goes on in the next.",
  done: (target: number) => `That is a whole hand. The first to ${target} wins the game.`,
  doneHollywood: (target: number) => `That is a whole hand. Win two of the three games to ${target}.`,
  decided: "That is a whole hand, and it has decided the game.",
};
