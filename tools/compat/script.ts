// Finds what is too new in the script. The build rewrites new syntax, but no call and no regular expression.
import ts from "typescript";
import { entry, lacking, type Use } from "./data.ts";

const HOMES = ["api", "javascript.builtins", "javascript.builtins.Intl"];
/** TypeScript's names for what MDN calls otherwise. */
const RENAMED: Record<string, string> = { IteratorObject: "Iterator", Console: "console" };

function nodesOf(file: ts.SourceFile): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node) => {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(file);
  return nodes;
}

const memberOf = (owner: string, name: string) =>
  HOMES.flatMap((home) => [`${home}.${owner}.${name}_static`, `${home}.${owner}.${name}`]).find(entry);
const globalOf = (name: string) => [...HOMES, "api.Window"].map((home) => `${home}.${name}`).find(entry);

/** The features that could have a member of each name. */
const OWNERS = Map.groupBy(
  HOMES.flatMap((home) =>
    Object.entries(entry(home)!).flatMap(([owner, members]) => Object.keys(members).map((name) => [home, owner, name]))
  ),
  ([, , name]) => name.replace(/_static$/, ""),
);

/** Our own source, where types say whose member each name is. Also gives the names that it has accounted for. */
export function tooNewInSource(program: ts.Program): { found: Use[]; names: Set<string> } {
  const checker = program.getTypeChecker();
  const builtIn = (symbol?: ts.Symbol) =>
    symbol?.declarations?.find((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));

  /** MDN lists a mixin's members under the interfaces that have it, so those are tried too. */
  function lineage(type: ts.Type): string[] {
    if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
    const declared = type.symbol && checker.getDeclaredTypeOfSymbol(type.symbol);
    return declared ? [type.symbol.name, ...(declared.getBaseTypes() ?? []).flatMap(lineage)] : [];
  }

  function member(owner: ts.Type | undefined, name: string): string | undefined {
    const type = owner && checker.getApparentType(owner.getNonNullableType());
    const declaration = builtIn(type?.getProperty(name));
    if (!declaration) return;
    const holder = declaration.parent;
    // A class's static members are declared on a variable of its name.
    const named = ts.findAncestor(holder, (node) => "name" in node) as ts.NamedDeclaration | undefined;
    return [named?.name?.getText() ?? "", ...lineage(type!)]
      .map((each) => memberOf(RENAMED[each] ?? each.replace(/^Readonly|Constructor$/, ""), name))
      .find(Boolean) ?? (named ? undefined : globalOf(name));
  }

  function featureOf(name: ts.Identifier): string | undefined {
    const { parent, text } = name;
    if (ts.isPropertyAccessExpression(parent) && parent.name === name) {
      const owner = checker.getTypeAtLocation(parent.expression);
      return member(owner, text) ?? member(owner, text.replace(/^on(.*)/, "$1_event"));
    }
    if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name) {
      return member(checker.getTypeAtLocation(parent.parent), text);
    }
    if (ts.isJsxOpeningLikeElement(parent)) return `html.elements.${text}`;
    if (ts.isJsxAttribute(parent)) {
      const tag = parent.parent.parent.tagName.getText();
      const homes = /^[a-z]/.test(tag) ? [`html.elements.${tag}`, "html.global_attributes"] : [];
      const event = `api.Element.${text.toLowerCase().replace(/^on/, "")}_event`;
      return [...homes.map((home) => `${home}.${text.toLowerCase()}`), ...homes.length ? [event] : []].find(entry);
    }
    const symbol = checker.getSymbolAtLocation(name);
    return builtIn(symbol) && !(symbol!.flags & ts.SymbolFlags.Property) ? globalOf(text) : undefined;
  }

  const found: Use[] = [];
  const names = new Set<string>();
  for (const path of program.getRootFileNames()) {
    for (const node of nodesOf(program.getSourceFile(path)!).filter(ts.isIdentifier)) {
      names.add(node.text);
      const feature = featureOf(node);
      if (feature && lacking(feature).length) found.push({ feature, where: path.replace(/.*\/src\//, "") });
    }
  }
  return { found, names };
}

/** A built script, dependencies and all. With no types, a member is too new if it is so on whatever has it. */
export function tooNewInBundle(code: string, accounted: Set<string>): Use[] {
  const nodes = nodesOf(ts.createSourceFile("bundle.js", code, ts.ScriptTarget.Latest, true));
  const own = new Set(accounted);
  for (const node of nodes) {
    if ((ts.isObjectLiteralElement(node) || ts.isClassElement(node)) && node.name) own.add(node.name.getText());
    if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken) {
      if (ts.isPropertyAccessExpression(node.left)) own.add(node.left.name.text);
    }
  }

  function candidates(node: ts.Node): (string | undefined)[] {
    if (ts.isRegularExpressionLiteral(node) || ts.isStringLiteralLike(node)) {
      return /\(\?<[=!]/.test(node.text) ? ["javascript.regular_expressions.lookbehind_assertion"] : [];
    }
    if (ts.isNewExpression(node) && /^new RegExp\(.*,"\w*v\w*"\)$/.test(node.getText())) {
      return ["javascript.builtins.RegExp.unicodeSets"];
    }
    if (!ts.isIdentifier(node) || own.has(node.text)) return [];
    const { parent, text } = node;
    if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) return text.length > 3 ? [globalOf(text)] : [];
    const exact = memberOf(parent.expression.getText(), text);
    return exact ? [exact] : (OWNERS.get(text) ?? []).map((path) => path.join("."));
  }

  return nodes.flatMap((node) => {
    const features = candidates(node);
    const tooNew = features.length && features.every((feature) => feature && lacking(feature).length);
    return tooNew ? [{ feature: features[0]!, where: "the built script" }] : [];
  });
}
