<!-- @component The most serious problem that stops tasks from running. -->
<script lang="ts">
  import { api } from "../api/client";
  import { board } from "../state/board.svelte";
  import { modelIsPutOff } from "../state/kept.svelte";
  import { router } from "../state/route.svelte";
  import { Action } from "../state/work.svelte";
  import Ticked from "../ui/Ticked.svelte";

  const start = new Action();
</script>

<div role="status">
  {#if board.link === "lost"}
    <p class="notice bad">
      <b>Fabr is not running.</b> What you type is kept, and this page reconnects by itself after <code>fabr up</code>.
    </p>
  {:else if board.link === "unknown"}
    <p class="notice bad">Fabr knows no workspace at this address. <a href="/">Open your own.</a></p>
  {:else if board.health?.problem}
    <p class="notice bad"><Ticked text={board.health.problem} /></p>
  {:else if board.health && !board.health.engine_is_up && !board.isAway}
    <p class="notice waits row wrap">
      <span>
        <b>The engine is stopped.</b>
        <Ticked text={start.refusal?.message ?? "Todos still work, and tasks go on when it starts."} />
      </span>
      <button class="button" aria-disabled={start.busy} onclick={() => start.run(() => api.POST("/api/engine"))}>
        {start.busy ? "Starting…" : "Start it"}
      </button>
    </p>
  {:else if board.health?.lacks_key && router.now.screen !== "settings"}
    <p class="notice busy row wrap">
      The agent has no model yet.
      <button class="button" onclick={() => (modelIsPutOff.value = false)}>Choose a model</button>
    </p>
  {/if}
</div>

<style>
  p {
    justify-content: space-between;
    padding: 8px 22px;
    border-radius: 0;
  }
</style>
