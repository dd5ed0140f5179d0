import temml from "temml";
import "temml/dist/Temml-Local.css";

interface MathNode {
  attributes?: { style?: string };
  style?: object;
  children?: MathNode[];
}

const LARGEST: [ems: number, points: number] = [30, 400];

/** Replaces a formula's text with MathML. One with a mistake stays as typed, and says what is wrong. */
export function typeset(formula: HTMLElement) {
  const typed = formula.textContent.trim();
  const displayMode = typed.startsWith("$$");
  const tex = displayMode ? typed.slice(2, -2) : typed.slice(1, -1);
  try {
    const tree = temml.__renderToMathMLTree(tex, { displayMode, throwOnError: true, maxSize: LARGEST });
    withoutStyleAttributes(tree);
    formula.replaceChildren(tree.toNode());
    if (displayMode) formula.tabIndex = 0; // A wide one must scroll by keyboard.
  } catch (error) {
    formula.title = (error as Error).message.trim();
  }
}

/** The content policy refuses the attribute, which a few commands set, but allows the same through the property. */
function withoutStyleAttributes(node: MathNode) {
  if (node.attributes?.style) {
    node.style = { cssText: node.attributes.style, ...node.style };
    delete node.attributes.style;
  }
  node.children?.forEach(withoutStyleAttributes);
}
