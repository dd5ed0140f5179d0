<script lang="ts">
  import Maximize from "@lucide/svelte/icons/maximize";
  import Waypoints from "@lucide/svelte/icons/waypoints";
  import { api } from "../api/client";
  import { changes } from "../notes/changes.svelte";
  import { at, noteHref, titleOf } from "../notes/paths";
  import { Kept, theme } from "../state/kept.svelte";
  import { loading } from "../state/loading.svelte";
  import { href, router } from "../state/route.svelte";
  import { attempt } from "../state/work.svelte";
  import Empty from "../ui/Empty.svelte";
  import Problem from "../ui/Problem.svelte";
  import { counted } from "../words";
  import { neighboursIn, only, within } from "./shape";
  import { Stage } from "./stage";

  const showsUnlinked = new Kept("graph shows unlinked", true);
  let steps = $state(2);
  let wanted = $state("");
  let hovered = $state<string>();
  let stage = $state.raw<Stage>();

  changes.follow();
  const whole = loading(
    () => api.GET("/api/notes/graph"),
    () => changes.count,
  );
  // A template is not in the graph, so nothing is around it.
  const centre = $derived(whole.value?.paths.includes(router.now.item) === false ? "" : router.now.item);
  const graph = $derived.by(() => {
    if (!whole.value) return;
    const [neighbours, middle] = [neighboursIn(whole.value), whole.value.paths.indexOf(centre)];
    const near = middle < 0 ? undefined : within(neighbours, middle, steps);
    return only(whole.value, (note) => near?.has(note) ?? (showsUnlinked.value || neighbours[note].length > 0));
  });
  const isFound = (path: string) => Boolean(wanted.trim()) && path.toLowerCase().includes(wanted.trim().toLowerCase());

  function staged(canvas: HTMLCanvasElement) {
    const made = (stage = new Stage(canvas, {
      open: (path) => router.go("notes", path),
      link: (from, to) => attempt(() => changes.after(api.POST("/api/notes/link", at(from, { to })))),
      hover: (path) => (hovered = path),
    }));
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    scheme.onchange = () => made.redraw();
    return () => ((scheme.onchange = null), made.close());
  }

  $effect(() => {
    void [wanted, theme.value];
    if (graph) stage?.show(graph);
    stage?.mark(isFound);
  });
</script>

<div class="screen">
  <header class="row wrap">
    <h1 class="cut" tabindex="-1">{centre ? `Around ${titleOf(centre)}` : "Graph"}</h1>
    <span class="grow cut quiet small" role="status">
      {#if graph}{counted(graph.paths.length, "note")}, {counted(graph.links.length / 2, "link")}{/if}
    </span>
    {#if centre}
      <label class="row small">Steps<input type="range" min="1" max="4" bind:value={steps} /></label>
      <a class="button plain" href={href("graph")}>Show all</a>
    {:else}
      <label class="row quiet small"><input type="checkbox" bind:checked={showsUnlinked.value} />Unlinked notes</label>
    {/if}
    <input
      type="search"
      aria-label="Find a note"
      placeholder="Find a note"
      bind:value={wanted}
      onkeydown={({ key }) => key === "Enter" && document.querySelector<HTMLElement>(".found a")?.click()}
    />
    <button class="button icon" aria-label="Fit to the screen" title="Fit to the screen" onclick={() => stage?.fit()}>
      <Maximize />
    </button>
  </header>
  <Problem of={whole.refusal} />
  <div class="stage">
    <canvas class={{ hovered }} aria-label="The notes and their links" {@attach staged}></canvas>
    {#if graph?.paths.length === 0}
      <div class="over">
        <Empty icon={Waypoints} title="No links yet">Type [[ in a note to link it to another.</Empty>
      </div>
    {:else if graph && wanted.trim()}
      <div class="card stack found">
        {#each graph.paths.filter(isFound).slice(0, 8) as path (path)}<a class="cut" href={noteHref(path)}>
            {titleOf(path)}
          </a>{:else}Nothing matches.{/each}
      </div>
    {/if}
    <p class="quiet small hint">
      {hovered ?? "Click a note to open it. Hold Alt and drag it onto another to link them."}
    </p>
  </div>
</div>

<style>
  header {
    gap: 6px 12px;
    min-height: 48px;
    padding: 6px 14px 6px 22px;
    border-bottom: 1px solid var(--line);

    input[type="search"] {
      width: 170px;
      min-height: 28px;
      padding-block: 2px;
    }

    input[type="range"] {
      width: 80px;
      padding: 0;
      accent-color: var(--accent-fill);
    }
  }

  .stage {
    position: relative;
    flex: 1;
  }

  canvas,
  .over {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  canvas {
    background: var(--page);
    caret-color: var(--accent);
    outline-color: var(--quiet);
    text-decoration-color: var(--good);
    touch-action: none;
    cursor: grab;
  }

  .hovered {
    cursor: pointer;
  }

  .found {
    position: absolute;
    top: 10px;
    right: 14px;
    gap: 4px;
    width: 220px;
    padding: 8px 12px;
    font-size: 13px;
  }

  .hint {
    position: absolute;
    bottom: 10px;
    left: 22px;
    pointer-events: none;
  }
</style>
