<script lang="ts">
  import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
  import { markdown, markdownLanguage } from "@codemirror/lang-markdown";
  import { yamlFrontmatter } from "@codemirror/lang-yaml";
  import { indentUnit } from "@codemirror/language";
  import { search, searchKeymap } from "@codemirror/search";
  import { EditorState, Transaction } from "@codemirror/state";
  import { EditorView, keymap, placeholder } from "@codemirror/view";
  import { untrack } from "svelte";
  import { isMarkdown, type Place } from "../paths";
  import type { OpenText } from "../text.svelte";
  import { attachments } from "./attachments";
  import { found, foundIn, showFound } from "./found";
  import { links } from "./links";
  import { look } from "./look";
  import { marks } from "./marks";

  let { note, line }: { note: OpenText; line?: Place } = $props();
  let view = $state.raw<EditorView>();

  /** The selection, or else the line that the cursor is on. */
  export function chosen(): string {
    const { from, to, empty } = view!.state.selection.main;
    return empty ? view!.state.doc.lineAt(from).text : view!.state.sliceDoc(from, to);
  }

  export function lineAt(scroller: HTMLElement): number {
    const { from } = view!.lineBlockAtHeight(scroller.getBoundingClientRect().top - view!.documentTop);
    return view!.state.doc.lineAt(from).number;
  }

  function open(host: HTMLElement) {
    const language = yamlFrontmatter({ content: markdown({ base: markdownLanguage, completeHTMLTags: false }) });
    const extensions = [
      isMarkdown(note.path)
        ? [language, links(note.path), attachments(note.path), marks, placeholder("Write. Type [[ to link to a note.")]
        : [],
      [look, found, history(), search({ top: true }), EditorView.lineWrapping],
      indentUnit.of(/^ +[-*+] /m.test(note.text) ? "    " : "\t"),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
      EditorState.readOnly.of(Boolean(note.disk?.why_fixed)),
      EditorView.contentAttributes.of({ "aria-label": "Text", spellcheck: `${isMarkdown(note.path)}` }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions[0].annotation(Transaction.remote)) note.type(state.doc.toString());
      }),
    ];
    // In a shadow root its styles need no <style> element, which the content policy would refuse.
    const root = host.attachShadow({ mode: "open" });
    const made = (view = new EditorView({ doc: note.text, extensions, parent: root, root }));
    if (!note.text) made.focus();
    return () => made.destroy();
  }

  // Only what differs is replaced, so that the cursor stays where it is.
  $effect(() => {
    const [old, now] = [view?.state.doc.toString() ?? note.text, note.text];
    if (old === now) return;
    let [from, tail] = [0, 0];
    while (from < old.length && old[from] === now[from]) from++;
    while (tail < Math.min(old.length, now.length) - from && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
    view?.dispatch({
      changes: { from, to: old.length - tail, insert: now.slice(from, now.length - tail) },
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  });

  $effect(() => {
    if (!view || !line) return;
    const whole = view.state.doc.line(Math.min(line.number, view.state.doc.lines));
    const span = foundIn(whole, line.phrase);
    const anchor = span?.[1] ?? whole.to;
    const y = line.isTop ? "start" : line.number === Infinity ? "nearest" : "center";
    view.dispatch({ selection: { anchor }, effects: [showFound.of(span), EditorView.scrollIntoView(anchor, { y })] });
    view.focus();
  });
</script>

<div {@attach (host) => untrack(() => open(host))}></div>
