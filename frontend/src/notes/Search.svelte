<script lang="ts">
  import SearchIcon from "@lucide/svelte/icons/search";
  import { EventSourceParserStream } from "eventsource-parser/stream";
  import { api, got, Refused } from "../api/client";
  import type { Found, Hit as FoundHit } from "../api/schema";
  import { board } from "../state/board.svelte";
  import { loading } from "../state/loading.svelte";
  import { href, router } from "../state/route.svelte";
  import Empty from "../ui/Empty.svelte";
  import Few from "../ui/Few.svelte";
  import { takeFocus } from "../ui/focus";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import { counted } from "../words";
  import Hit from "./Hit.svelte";
  import { at, titleOf } from "./paths";

  const PAUSE_MS = 60;

  let text = $derived(router.now.item);
  let within = $derived(router.now.quote);
  let found = $state.raw({ text: "", hits: [] as FoundHit[], total: 0, isDone: true });
  let problem = $state<Refused | string | null>();
  const top = loading(() => api.GET("/api/notes/listings", { params: { query: { folder: [""] } } }));

  async function scan(text: string, path: string, signal: AbortSignal) {
    const isNamed = ({ path }: FoundHit) => Number(titleOf(path).toLowerCase().includes(text.toLowerCase()));
    found = { ...found, isDone: false };
    const body = await got(api.GET("/api/notes/search", { ...at(path, { text }), parseAs: "stream", signal }));
    const events = body!.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
    let hits: FoundHit[] = [];
    for (let event; (event = (await events.read()).value);) {
      const more: Found = JSON.parse(event.data);
      if (more.hits.length) hits = [...hits, ...more.hits].sort((a, b) => isNamed(b) - isNamed(a));
      [found, problem] = [{ text, hits, total: more.total, isDone: false }, more.problem];
    }
    found = { ...found, isDone: true };
  }

  $effect(() => {
    const [wanted, path, stop] = [text, within, new AbortController()];
    history.replaceState(null, "", href("search", wanted, path));
    const failed = (error: unknown) => stop.signal.aborted || (problem = Refused.from(error));
    const timer = setTimeout(() => wanted.trim() && scan(wanted, path, stop.signal).catch(failed), PAUSE_MS);
    return () => (clearTimeout(timer), stop.abort());
  });

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("input, a.row")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const position = stops.indexOf(event.target as HTMLElement);
    if (event.key === "Enter" && position === 0) stops[1]?.click();
    else if (step && position >= 0) stops[position + step]?.focus();
    else return;
    event.preventDefault();
  }
</script>

<Screen title="Search">
  <!-- svelte-ignore a11y_no_static_element_interactions (The keys come from the controls inside.) -->
  <div class="stack" {onkeydown}>
    <div class="row">
      <input
        type="search"
        aria-label="Search for"
        placeholder="A word or a phrase"
        bind:value={text}
        {@attach takeFocus}
      />
      <select aria-label="Search in" bind:value={within}>
        <option value="">All of {board.health?.workspace}</option>
        {#each top.value?.[""].items.filter((item) => item.is_folder) ?? [] as { path } (path)}<option>
            {path}
          </option>{/each}
      </select>
    </div>
    <Problem of={problem} />
    {#if !text.trim()}
      <Empty icon={SearchIcon} title="Find any text">
        Fabr reads the files as they are right now. It looks for your phrase in their text and their names, whatever the
        letter case, the accents, the formatting or the style of quotes.
      </Empty>
    {:else if found.text}
      <p class="quiet small" role="status">
        {found.isDone ? "" : "Searching…"}
        {counted(found.total, "file")}{found.total > found.hits.length
          ? `, of which ${found.hits.length.toLocaleString("en")} are listed`
          : ""}
      </p>
      {#if found.isDone && !found.total}
        <p class="quiet">
          It looks for these words in this order, with any quotes that you type. It does not look inside PDF or Office
          files, but
          <a href={href("ask")}>Ask</a> does. To filter by tag or property, use the Database.
        </p>
      {/if}
      <Few of={found.hits} first={40} key={({ path }) => path}>
        {#snippet item(hit)}<Hit {hit} phrase={found.text} />{/snippet}
      </Few>
    {:else if !found.isDone && !problem}
      <p class="quiet small" role="status">Searching…</p>
    {/if}
  </div>
</Screen>

<style>
  select {
    flex: none;
    width: min(200px, 38%);
  }
</style>
