// Finds what is too new in a built style sheet, whose nesting and prefixes the build has already seen to.
// @ts-types="@types/css-tree"
import { type CssNode, type Declaration, generate, parse, walk } from "css-tree";
import { entry, lacking, tables, type Use } from "./data.ts";

const UNITS: [RegExp, string][] = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];

/** Functions are listed among the types, or below the type that they give. */
const FUNCTION_HOMES = ["css.types", ...Object.keys(tables.css.types).map((type) => `css.types.${type}`)];

function featureOf(node: CssNode, property?: string): string | undefined {
  switch (node.type) {
    case "Atrule":
      return `css.at-rules.${node.name}`;
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return `css.selectors.${node.name}`;
    case "NestingSelector":
      return "css.selectors.nesting";
    case "Nth":
      return node.selector ? "css.selectors.nth-child.of_syntax" : undefined;
    case "Dimension":
      return `css.types.length.${UNITS.find(([units]) => units.test(node.unit))?.[1] ?? node.unit}`;
    case "Function":
      return FUNCTION_HOMES.map((home) => `${home}.${node.name}`).find(entry);
    case "Identifier":
      return `css.properties.${property}.${node.name}`;
  }
  // The typings are a version behind.
  const { type, name } = node as { type: string; name?: string };
  if (type === "FeatureRange") return "css.at-rules.media.range_syntax";
  if (type === "Feature") return `css.at-rules.media.${name}`;
}

/** A browser keeps the earlier value when it cannot read a later one, but with `var()` it finds that out too late. */
function hasFallback(declaration: Declaration, block: Declaration[]): boolean {
  const { property } = declaration;
  const earlier = block.slice(0, block.indexOf(declaration));
  return !/var\(|^--/.test(generate(declaration)) && earlier.some((other) => other.property === property);
}

export function tooNewInStyles(css: string): Use[] {
  const found: Use[] = [];
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    const { atrule, rule, block, declaration } = this;
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const where = rule ? generate(rule.prelude) : `@${atrule?.name ?? (node.type === "Atrule" && node.name)}`;
    const siblings = () => block?.children.toArray().filter((each) => each.type === "Declaration") ?? [];
    if (node.type === "Declaration") {
      const feature = `css.properties.${node.property}`;
      const prefixes = siblings().flatMap(({ property }) => property.match(`^(-\\w+-)${node.property}$`)?.[1] ?? []);
      if (node.property[0] !== "-" && lacking(feature, prefixes).length) found.push({ feature, where });
      return;
    }
    const feature = featureOf(node, declaration?.property);
    if (!feature || !lacking(feature).length || (declaration && hasFallback(declaration, siblings()))) return;
    // A keyword of a property that is itself too new, or prefixed, says nothing more.
    if (node.type !== "Identifier" || !lacking(`css.properties.${declaration?.property}`).length) {
      found.push({ feature, where });
    }
  });
  return found;
}
