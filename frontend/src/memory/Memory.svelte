<script lang="ts">
  import Brain from "@lucide/svelte/icons/brain";
  import { api } from "../api/client";
  import type { Remembered } from "../api/schema";
  import { board } from "../state/board.svelte";
  import { loading } from "../state/loading.svelte";
  import { href } from "../state/route.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Empty from "../ui/Empty.svelte";
  import Problem from "../ui/Problem.svelte";
  import Screen from "../ui/Screen.svelte";
  import { dayName } from "../words";
  import NewRule from "./NewRule.svelte";

  const KINDS: Record<string, string> = {
    remember: "Rule",
    answer: "Answer",
    rejection: "Reason",
    hint: "Hint",
    notes: "Notes",
    title: "Title",
  };

  let words = $state("");
  let doomed = $state.raw<Remembered>();
  const found = loading(
    () => api.GET("/api/memory", { params: { query: { words } } }),
    () => words,
  );

  async function forget() {
    const done = await api.DELETE("/api/memory/{id}", { params: { path: { id: doomed!.id } } });
    await found.load();
    return done;
  }
</script>

<svelte:window onfocus={() => found.load()} />

<Screen title="Memory">
  {#snippet tools()}
    <div class="search"><input type="search" aria-label="Search memory" placeholder="Search" bind:value={words} /></div>
  {/snippet}
  <NewRule onadded={() => found.load()} />
  <Problem of={found.refusal ?? found.value?.notices.join(" ")} />
  {#if found.value?.total}
    <ul class="card divided" aria-label="Remembered words">
      {#each found.value.first as said (JSON.stringify(said))}
        <li class="row padded">
          <div class="grow">
            {#if said.question}<p class="quiet small">{said.question}</p>{/if}
            <p class="typed">{said.text}</p>
            <p class="row wrap quiet small about">
              <span class={["pill", { busy: said.kind === "remember" }]}>{KINDS[said.kind] ?? "Words"}</span>
              {#if said.day !== "undated"}<span>{dayName(said.day)}</span>{/if}
              {#if said.folder !== null}<span>in {said.folder || "every folder"}</span>{/if}
              {#if board.byId.has(said.task_id)}<a href={href("tasks", said.task_id)}>
                  {board.byId.get(said.task_id)?.title}
                </a>{/if}
            </p>
          </div>
          <button class="button plain" aria-label="Forget: {said.text.slice(0, 80)}" onclick={() => (doomed = said)}>
            Forget
          </button>
        </li>
      {/each}
    </ul>
    {#if found.value.total > found.value.first.length}
      <p class="quiet">These are the first of {found.value.total.toLocaleString("en")}. Search to find others.</p>
    {/if}
  {:else if found.value && words}
    <p class="quiet">Nothing that you said holds those words.</p>
  {:else if found.value}
    <Empty icon={Brain} title="Say it once">
      Your answers and reasons are kept here word for word, and later tasks are given those that bear on them. Add a
      rule above, and every task in its folder gets it.
    </Empty>
  {/if}
</Screen>

{#if doomed}
  <Confirm title="Forget this for good?" verb="Forget" work={forget} onclose={() => (doomed = undefined)}>
    <p class="notice typed">{doomed.text}</p>
    <p class="quiet">No later task is given these words. This cannot be undone.</p>
  </Confirm>
{/if}

<style>
  .search {
    width: 200px;
  }

  li {
    align-items: start;
  }

  .about {
    gap: 2px 10px;
    margin-top: 5px;
  }
</style>
