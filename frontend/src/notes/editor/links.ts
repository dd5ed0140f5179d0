import { autocompletion, type Completion, type CompletionContext } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { api, got } from "../../api/client";
import { toasts } from "../../state/toasts.svelte";
import { attempt } from "../../state/work.svelte";
import { folderOf } from "../../words";
import { at, noteHref, UNLINKABLE } from "../paths";

const WIKILINK = /\[\[([^[\]\n]+)\]\]/g;
const ANY_LINK = /\[\[([^[\]\n]+)\]\]|\[[^[\]\n]*\]\((<[^>\n]*>|[^\s)]+)[^)\n]*\)/g;
const mark = Decoration.mark({ class: "wikilink" });

const isCode = (state: EditorState, position: number) => /Code/.test(syntaxTree(state).resolveInner(position, 1).name);

const marker = new MatchDecorator({
  regexp: WIKILINK,
  decorate: (add, from, to, _, view) => isCode(view.state, from) || add(from, to, mark),
});

const marking = ViewPlugin.define(
  (view) => ({
    marks: marker.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = marker.updateDeco(update, this.marks);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

function option(label: string, text: string, detail = ""): Completion {
  const apply = (view: EditorView, _: Completion, from: number, to: number) => {
    const rest = /^[^[\]\n]*\]\]/.exec(view.state.sliceDoc(to, to + 300))?.[0];
    const insert = rest ? text : `${text}]]`;
    view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length + (rest?.length ?? 0) } });
  };
  return { label, detail, apply };
}

async function complete(path: string, context: CompletionContext) {
  const typed = context.matchBefore(/\[\[[^[\]|\n]*/);
  if (!typed || isCode(context.state, typed.from)) return null;
  const [link, ...anchor] = typed.text.slice(2).split("#");
  const validFor = /^[^[\]|#]*$/;
  if (anchor.length) {
    const { anchors } = await got(api.GET("/api/notes/destination", at(path, { link })));
    const options = anchors.map((name) => option(name, name.replace(/\s*[#|[\]]+\s*/g, " ").trim()));
    return { from: context.pos - anchor.at(-1)!.length, options, validFor };
  }
  const names = (await got(api.GET("/api/notes/names", at(path)))).filter(({ link }) => !UNLINKABLE.test(link));
  const options = names.flatMap(({ link, path, aliases }) => [
    option(link, link, folderOf(path)),
    ...aliases.map((alias) => option(alias, `${link}|${alias}`, `→ ${link}`)),
  ]);
  return { from: typed.from + 2, options, validFor };
}

/** Only from its first letter, since a lone `#` starts a heading. */
async function completeTag(path: string, context: CompletionContext) {
  const typed = context.matchBefore(/(?<!\S)#[\p{L}\p{N}_/-]+/u);
  if (!typed || isCode(context.state, typed.from) || context.matchBefore(/\[\[[^[\]\n]*/)) return null;
  const tags = (await got(api.GET("/api/notes/tags", at(path)))).filter((tag) => `#${tag}` !== typed.text);
  return { from: typed.from + 1, options: tags.map((label) => ({ label })), validFor: /^[\p{L}\p{N}_/-]+$/u };
}

function follow(path: string, view: EditorView, position: number | null): boolean {
  if (position === null) return false;
  const { from, text } = view.state.doc.lineAt(position);
  const found = [...text.matchAll(ANY_LINK)].find(
    ({ index, 0: all }) => index <= position - from && position - from <= index + all.length,
  );
  if (!found) return false;
  const [, wiki, address] = found;
  if (/^(https?:\/\/|mailto:)/i.test(address ?? "")) return !open(address, "_blank", "noopener,noreferrer");
  attempt(async () => {
    const to = await got(api.GET("/api/notes/destination", at(path, { link: wiki ?? address, markdown: !wiki })));
    const target = to.path ?? to.unmade;
    if (target) location.hash = noteHref(target, to.line);
    else toasts.show(`There is nothing at ${address}.`);
  });
  return true;
}

/** Wikilinks stand out, they and tags complete, and a link opens by Ctrl+click or Alt+Enter. */
export const links = (path: string) => [
  marking,
  autocompletion({
    override: [complete, completeTag].map((source) => (context) => source(path, context).catch(() => null)),
    icons: false,
  }),
  keymap.of([{ key: "Alt-Enter", run: (view) => follow(path, view, view.state.selection.main.head) }]),
  EditorView.domEventHandlers({
    mousedown: (event, view) => (event.ctrlKey || event.metaKey) && follow(path, view, view.posAtCoords(event)),
  }),
];
