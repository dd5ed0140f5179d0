<!-- @component One page: its header, its problems, and its frame. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import Clock from "@lucide/svelte/icons/clock";
  import Folder from "@lucide/svelte/icons/folder";
  import RotateCw from "@lucide/svelte/icons/rotate-cw";
  import Share from "@lucide/svelte/icons/share";
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import Sparkles from "@lucide/svelte/icons/sparkles";
  import Trash from "@lucide/svelte/icons/trash";
  import { api } from "../api/client";
  import { board } from "../state/board.svelte";
  import { loading } from "../state/loading.svelte";
  import { palette } from "../state/palette.svelte";
  import { href, router } from "../state/route.svelte";
  import { Action, attempt } from "../state/work.svelte";
  import type { Choice } from "../ui/choices";
  import Confirm from "../ui/Confirm.svelte";
  import Menu from "../ui/Menu.svelte";
  import Picker from "../ui/Picker.svelte";
  import Problem from "../ui/Problem.svelte";
  import { moment } from "../words";
  import Approvals from "./Approvals.svelte";
  import ApproveRefresh from "./ApproveRefresh.svelte";
  import Design from "./Design.svelte";
  import Frame from "./Frame.svelte";
  import Notice from "./Notice.svelte";
  import Schedule from "./Schedule.svelte";
  import Sharing from "./Sharing.svelte";
  import { troubleOf } from "./trouble";

  let { slug }: { slug: string } = $props();
  let shows = $state<"move" | "approvals" | "schedule" | "delete" | "share" | "approve" | "change">();
  let typedName = $state<string>();
  const params = $derived({ path: { slug } });
  const shown = loading(
    () => api.GET("/api/pages/{slug}", { params }),
    () => board.pages[slug],
  );
  const page = $derived(shown.value?.page);
  const trouble = $derived(page && troubleOf(page));
  const refreshing = new Action();
  const isRefreshing = $derived(refreshing.busy || !!page?.refresh?.is_running);
  let frame = $state<Frame>();

  const onclose = () => (shows = undefined);
  const change = (body: { name?: string; folder?: string }) =>
    attempt(() => api.PATCH("/api/pages/{slug}", { params, body }).finally(() => shown.load()));

  function refresh() {
    if (isRefreshing) return;
    refreshing.run(async () => {
      await api.POST("/api/pages/{slug}/refresh", { params }).finally(() => shown.load());
      frame?.showNewData();
    });
  }

  async function reviewIfNeeded() {
    await shown.load();
    if (page?.refresh?.needs && page.refresh.can_be_approved && page.refresh.enabled) shows = "approve";
  }

  async function rename() {
    if (!typedName?.trim() || typedName === page?.name || (await change({ name: typedName }))) typedName = undefined;
  }

  async function remove() {
    const done = await api.DELETE("/api/pages/{slug}", { params });
    router.go("pages");
    return done;
  }

  const choices: Choice[] = $derived([
    { label: "Change with the agent…", icon: Sparkles, take: () => (shows = "change") },
    {
      label: page?.refresh ? "Script and schedule…" : "Add a refresh script…",
      icon: Clock,
      take: () => (shows = "schedule"),
    },
    { label: "Move to a folder…", icon: Folder, take: () => (shows = "move") },
    { label: "Approved actions…", icon: ShieldCheck, take: () => (shows = "approvals") },
    { label: "Delete…", icon: Trash, take: () => (shows = "delete") },
  ]);
  palette.offer(() => choices.map((choice) => ({ ...choice, hint: "This page" })));
</script>

<svelte:window onfocus={() => shown.load()} />

<div class="page">
  <header class="row wrap">
    <a class="button icon" aria-label="Back to the pages" href={href("pages")}><ArrowLeft /></a>
    <h1 class="unseen">{page?.name ?? slug}</h1>
    {#if page}
      <input
        class="bare name"
        aria-label="Name"
        bind:value={() => typedName ?? page.name, (text) => (typedName = text)}
        onblur={rename}
        onkeydown={({ key, currentTarget }) => {
          if (key === "Escape") typedName = undefined;
          if (key === "Escape" || key === "Enter") currentTarget.blur();
        }}
      />
      {#if page.refresh}
        <p class="quiet small times" aria-live="polite">
          {#if isRefreshing}
            Refreshing…
          {:else}
            {page.last_refresh ? `Last run ${moment(page.last_refresh.at)}` : "Not refreshed yet"}
            {#if !page.refresh.next_runs.length}
              · switched off
            {:else if !page.refresh.needs}
              · next {moment(page.refresh.next_runs[0])}
            {/if}
          {/if}
        </p>
        <button
          class={["button icon", { turning: isRefreshing }]}
          aria-label="Refresh now"
          aria-disabled={isRefreshing}
          onclick={refresh}
        >
          <RotateCw />
        </button>
      {/if}
      {#if page.digest && (shown.value?.sharing.is_on || page.share)}
        <button class="button" onclick={() => (shows = "share")}>
          <Share />{page.share?.url ? "Shared" : "Share"}
        </button>
      {/if}
      <Menu label="Page menu" {choices} />
    {/if}
  </header>
  <Problem of={shown.refusal} />
  <!-- A run that failed is in the page's own record, which the next notice shows. -->
  {#if refreshing.refusal?.code !== "RefreshFailed"}<Problem of={refreshing.refusal} />{/if}
  {#if page && trouble && !refreshing.busy}
    <Notice {...trouble}>
      {#if page.refresh?.needs && page.refresh.can_be_approved}
        <button class="button" onclick={() => (shows = "approve")}>Review the script…</button>
      {:else if page.refresh?.needs}
        <button class="button" onclick={() => (shows = "schedule")}>Choose the script…</button>
      {:else if !page.problem}
        <button class="button" onclick={() => (shows = "change")}>Ask the agent…</button>
      {/if}
    </Notice>
  {/if}
  {#if page?.digest}
    {#key `${page.kind} ${page.digest}`}<Frame {page} {isRefreshing} bind:this={frame} />{/key}
  {/if}
</div>

{#if page && shows === "move"}
  <Picker
    title="Move the page to which folder?"
    choices={["", ...board.folders].map((folder) => ({
      label: folder || "The whole workspace",
      icon: Folder,
      take: () => change({ folder }),
    }))}
    {onclose}
  />
{:else if page && shows === "approvals"}
  <Approvals {page} onchange={() => shown.load()} {onclose} />
{:else if page && shows === "change"}
  <Design {page} folder={page.folder ?? ""} {onclose} />
{:else if page && shows === "schedule"}
  <Schedule {slug} refresh={page.refresh} onsaved={reviewIfNeeded} {onclose} />
{:else if shows === "approve"}
  <ApproveRefresh {slug} onapproved={refresh} {onclose} />
{:else if shown.value && shows === "share"}
  <Sharing {...shown.value} onchange={() => shown.load()} {onclose} />
{:else if shows === "delete"}
  <Confirm title="Delete this page?" verb="Delete" work={remove} {onclose}>
    <p>Its data, approvals and schedule go with it{page?.share ? ", and its link stops working" : ""}.</p>
    {#if shown.value?.sharing.stand_in}<p>“{shown.value.sharing.stand_in.name}” stays, with any link to it.</p>{/if}
  </Confirm>
{/if}

<style>
  .page {
    display: flex;
    flex: 1;
    flex-direction: column;

    > :global(.notice) {
      flex: none;
      padding: 8px 16px;
      border-radius: 0;
    }
  }

  header {
    flex: none;
    gap: 0 6px;
    min-height: 48px;
    padding: 4px 10px;
    border-bottom: 1px solid var(--line);
  }

  .name {
    flex: 1 1 100px;
    padding: 4px 6px;
    border-radius: var(--radius);
    font-weight: 600;
    text-overflow: ellipsis;

    &:focus-visible {
      outline: 2px solid var(--accent);
    }
  }

  .turning :global(svg) {
    animation: turn 1s linear infinite;
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }

  @media (width < 900px) {
    .times {
      order: 1;
      width: 100%;
      padding-left: 8px;
    }
  }
</style>
