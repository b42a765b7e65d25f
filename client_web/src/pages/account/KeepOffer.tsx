import "../../net/account.ts";

export function KeepOffer() {
  return null;
}
