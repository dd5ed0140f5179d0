<!-- @component Notes and todos as rows, by their frontmatter. -->
<script lang="ts">
  import TableIcon from "@lucide/svelte/icons/table";
  import { untrack } from "svelte";
  import { api } from "../api/client";
  import { changes } from "../notes/changes.svelte";
  import { board } from "../state/board.svelte";
  import { Kept } from "../state/kept.svelte";
  import { ownKey } from "../state/place";
  import { loading } from "../state/loading.svelte";
  import { href, router } from "../state/route.svelte";
  import { toasts } from "../state/toasts.svelte";
  import { attempt } from "../state/work.svelte";
  import Empty from "../ui/Empty.svelte";
  import Problem from "../ui/Problem.svelte";
  import Board from "./Board.svelte";
  import Gallery from "./Gallery.svelte";
  import { BLANK, grouped, keysOf, selected, type Query } from "./query";
  import { rowOf, setCell, takeBack, type Row, type Value } from "./rows";
  import Table from "./Table.svelte";
  import Tools from "./Tools.svelte";

  const COLUMNS = 7;

  const kept = new Kept<Query>(ownKey("database"), BLANK);
  const query = $derived(kept.value);
  const change = (part: Partial<Query>) => (kept.value = { ...query, ...part });

  changes.follow();
  const notes = loading(
    () => api.GET("/api/notes/rows"),
    () => changes.count,
  );
  const all = $derived(
    (notes.value ?? []).map((note) => {
      const todo = board.rows.get(note.path);
      return rowOf(note, todo?.is_copy ? undefined : todo);
    }),
  );
  const rows = $derived(selected(all, query));
  const keys = $derived(keysOf(all));
  const hasRows = $derived(all.length > 0);
  // They are chosen anew with each filter, but do not move under an edit.
  const columns = $derived(
    query.columns ?? [...(hasRows ? keysOf(untrack(() => rows)).slice(0, COLUMNS) : []), ":folder"],
  );

  // A link from a tag or a folder says what to show.
  $effect(() => {
    const text = router.now.item;
    if (text) untrack(() => change({ text, kind: "all", filters: [] }));
    history.replaceState(null, "", href("database"));
  });

  /** For each key, the first row that has a value. A new value takes its shape, and its spelling of the key. */
  const examples = $derived(new Map(keys.map((key) => [key, all.find(({ cells }) => cells.get(key)?.length)])));
  const isList = (row: Row, key: string) =>
    Array.isArray(row.cells.get(key) || (!row.todo && examples.get(key)?.cells.get(key)));

  async function save(row: Row, key: string, typed: Value) {
    const name = Object.keys(examples.get(key)?.values ?? {}).find((one) => one.toLowerCase() === key);
    const items = [typed].flat().flatMap((item) => (key === "tags" ? item.split(/[\s,#]+/) : item));
    const value = isList(row, key) ? items.filter(Boolean) : typed;
    let digest: string | undefined;
    if (!(await attempt(async () => (digest = await setCell(row, key, value, name))))) return false;
    const now = { ...row, cells: new Map(row.cells).set(key, value) };
    const undo = async () => (await takeBack(row.path, digest)) || setCell(now, key, row.cells.get(key) ?? "", name);
    const offer = { label: "Undo", take: () => attempt(undo) };
    if (!row.todo) toasts.show(`Set ${key} of ${row.title}.`, { offer });
    return true;
  }
</script>

<div class="screen">
  <Tools {query} {keys} {columns} count={notes.value && rows.length} {change} />
  <Problem of={notes.refusal} />
  {#if notes.value && !rows.length}
    <Empty icon={TableIcon} title={all.length ? "Nothing matches" : "Every note is a row"}>
      {all.length
        ? "Change the filters to see more."
        : "The properties in a note's frontmatter are its columns. Todos are rows too."}
    </Empty>
  {:else if notes.value}
    {const groups = $derived(query.group ? grouped(rows, query.group) : [{ value: "", rows }])}
    <div class="scroller">
      {#if query.view === "board"}
        <Board {rows} key={query.group || "status"} {columns} {save} />
      {:else if query.view === "gallery"}
        <Gallery {groups} key={query.group} {columns} />
      {:else}
        <Table {groups} {query} {columns} {change} {isList} {save} />
      {/if}
    </div>
  {/if}
</div>

<style>
  .scroller {
    position: relative;
    flex: 1;
    overflow: auto;
  }
</style>
