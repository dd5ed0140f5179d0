<!-- @component A page in its sandbox, and above it all that it asks of the person. -->
<script lang="ts">
  import ShieldAlert from "@lucide/svelte/icons/shield-alert";
  import { untrack } from "svelte";
  import { api, got } from "../api/client";
  import type { PageView } from "../api/schema";
  import { board } from "../state/board.svelte";
  import { Kept } from "../state/kept.svelte";
  import { ownKey } from "../state/place";
  import { Action } from "../state/work.svelte";
  import Empty from "../ui/Empty.svelte";
  import Problem from "../ui/Problem.svelte";
  import Asking from "./Asking.svelte";
  import { Bridge } from "./bridge.svelte";
  import { closesAllRoutes } from "./clicks";
  import Notice from "./Notice.svelte";
  import { outbox } from "./outbox.svelte";
  import Reconnect from "./Reconnect.svelte";
  import Wishes from "./Wishes.svelte";

  let { page, isRefreshing }: { page: PageView; isRefreshing: boolean } = $props();
  const { slug, digest, kind } = untrack(() => page);
  let bridge = $state.raw<Bridge>();
  const opening = new Action();
  const trusted = new Kept(ownKey(`trusted ${slug}`), "");
  const mayRun = $derived(kind === "static" || closesAllRoutes() || trusted.value === digest);
  const version = $derived(`${board.connections} ${board.pages[slug]}`);
  // An `interactive` page gets its data only when it opens.
  let refreshSeen: string | undefined;
  let hasOldData = $state(false);

  export function showNewData() {
    if (kind === "interactive" && mayRun) open();
  }

  function open() {
    opening.run(async () => {
      [refreshSeen, hasOldData] = [page.last_refresh?.at, false];
      const opened = await got(api.POST("/api/pages/{slug}/open", { params: { path: { slug } } }));
      if (opened.digest === digest) bridge = new Bridge(slug, opened); // If not, this frame is about to be replaced.
    });
  }

  $effect(() => {
    void version;
    if (mayRun) untrack(() => (bridge ? bridge.update() : open()));
  });

  $effect(() => {
    if (kind === "interactive" && page.last_refresh?.ok && page.last_refresh.at !== refreshSeen) hasOldData = true;
  });
</script>

<Problem of={opening.refusal} />
{#if !mayRun}
  <Empty icon={ShieldAlert} title="This browser cannot keep a page wholly off the network">
    Its scripts could send its own data out by WebRTC, which only Chrome and Edge from version 152 can close. It still
    cannot reach your files or your keys.
    {#snippet action()}<button class="button" onclick={() => (trusted.value = digest!)}>
        Run this page anyway
      </button>{/snippet}
  </Empty>
{:else if bridge?.stopped}
  <Notice words={bridge.stopped} tone="bad" role="alert">
    <button class="button" onclick={open}>Open it again</button>
  </Notice>
{:else if bridge}
  {const current = $derived(bridge)}
  {#if current.login.source}<Reconnect login={current.login} onreload={open} />{/if}
  {#if current.trouble}
    <Notice {...current.trouble} tone="bad" role="alert">
      <button class="button" onclick={() => (current.trouble = undefined)}>Dismiss</button>
    </Notice>
  {/if}
  {#if current.wishes.length || current.declined.length}<Wishes bridge={current} />{/if}
  {#each current.questions.all.slice(0, 1) as question (question)}<Asking {question} />{/each}
  {#key current}
    <iframe title={page.name} sandbox={current.opened.sandbox} src={current.opened.src} {@attach current.attach}
    ></iframe>
  {/key}
  <!-- What comes by itself goes below the page, so that nothing moves from under the pointer. -->
  {#if hasOldData && !isRefreshing}
    <!-- Opening it again unasked would wipe what the person is typing. -->
    <Notice words="There is newer data than this page shows." tone="busy">
      <button class="button" onclick={open}>Show it</button>
    </Notice>
  {/if}
{/if}
{#if outbox.held.has(slug)}<p class="notice waits" role="status">{outbox.held.get(slug)}</p>{/if}

<style>
  iframe {
    flex: 1;
    width: 100%;
    min-height: 0;
    border: 0;
    background: #fff;
  }
</style>
