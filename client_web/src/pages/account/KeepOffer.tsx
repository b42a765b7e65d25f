export function KeepOffer() {
  return null;
}
