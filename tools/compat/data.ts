// MDN's tables of which browser has what.
import data from "@mdn/browser-compat-data" with { type: "json" };
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data/types";
import { OLDEST } from "../../client_web/build/oldest.ts";

export const tables = data as unknown as CompatData;

/** A feature by its path in the tables, such as `api.HTMLFormElement.requestSubmit`, and where it is used. */
export interface Use {
  feature: string;
  where: string;
}

const BROWSERS = Object.entries({ ...OLDEST, safari_ios: OLDEST.safari }) as [BrowserName, string][];

export function entry(feature: string): Identifier | undefined {
  return feature.split(".").reduce<Identifier | undefined>(
    (node, name) => node && Object.hasOwn(node, name) ? node[name] : undefined,
    tables as unknown as Identifier,
  );
}

const reached = (version: string | false | undefined, oldest: string) =>
  !!version && version !== "preview" && version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

/** Which of the oldest browsers lack a feature. With `prefixes`, it is enough to have it under one of them. */
export function lacking(feature: string, prefixes: string[] = []): string[] {
  const support = entry(feature)?.__compat?.support;
  if (!support) return [];
  return BROWSERS.filter(([browser, oldest]) =>
    ![support[browser] ?? []].flat().some((each) =>
      reached(each.version_added, oldest) && !reached(each.version_removed, oldest) &&
      !each.flags && !each.alternative_name && (!each.prefix || prefixes.includes(each.prefix))
    )
  ).map((browser) => browser.join(" "));
}
