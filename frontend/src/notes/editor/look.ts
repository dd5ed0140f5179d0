import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const code = { fontFamily: "var(--mono)", fontSize: "0.88em" };

const highlights = HighlightStyle.define([
  { tag: tags.heading1, fontSize: "1.5em", fontWeight: "650" },
  { tag: tags.heading2, fontSize: "1.25em", fontWeight: "650" },
  { tag: [tags.heading, tags.strong], fontWeight: "650" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: tags.strikethrough, textDecoration: "line-through" },
  { tag: [tags.link, tags.url], color: "var(--accent)" },
  { tag: tags.monospace, ...code },
  {
    tag: [tags.processingInstruction, tags.meta, tags.comment, tags.propertyName, tags.contentSeparator],
    color: "var(--quiet)",
  },
]);

const theme = EditorView.theme({
  "&": { fontSize: "15px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.65", overflow: "visible" },
  ".cm-content": { minHeight: "40vh", padding: "0", caretColor: "var(--text)" },
  ".cm-line": { padding: "0" },
  ".cm-placeholder": { color: "var(--quiet)" },
  ".wikilink, .wikilink *": { color: "var(--accent)" },
  ".cm-searchMatch": { background: "var(--waits-wash)", color: "inherit", outline: "1px solid var(--waits-edge)" },
  ".cm-searchMatch-selected": { background: "var(--waits-edge)" },
  ".cm-panels": { border: "0", background: "var(--page)", color: "inherit" },
  ".cm-button, .cm-textfield": {
    border: "1px solid var(--edge)",
    borderRadius: "5px",
    background: "var(--raised)",
    fontSize: "12.5px",
  },
  ".cm-panel.cm-search [name=close]": { color: "inherit" },
  ".cm-tooltip": { border: "0", borderRadius: "10px", background: "var(--raised)", boxShadow: "var(--shadow)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { maxHeight: "18em", padding: "5px", font: "14px var(--sans)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "6px 10px", borderRadius: "6px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    background: "var(--accent-wash)",
    color: "inherit",
  },
  ".cm-completionMatchedText": { fontWeight: "650", textDecoration: "none" },
  ".cm-completionDetail": { marginLeft: "1em", color: "var(--quiet)", fontSize: "12px", fontStyle: "normal" },
});

export const look = [theme, syntaxHighlighting(highlights)];
