<script lang="ts">
  import DatePopover from "./dates/DatePopover.svelte";
  import { picking } from "./dates/picking.svelte";
  import FileView from "./files/FileView.svelte";
  import Away from "./frame/Away.svelte";
  import Banner from "./frame/Banner.svelte";
  import Busy from "./frame/Busy.svelte";
  import FirstRun from "./frame/FirstRun.svelte";
  import Keyboard from "./frame/Keyboard.svelte";
  import LoggedOut from "./frame/LoggedOut.svelte";
  import Sidebar from "./frame/Sidebar.svelte";
  import Toasts from "./frame/Toasts.svelte";
  import WorkspaceButton from "./frame/WorkspaceButton.svelte";
  import { screenNamed } from "./frame/screens";
  import LinksLeft from "./notes/LinksLeft.svelte";
  import { board } from "./state/board.svelte";
  import { modelIsPutOff, theme } from "./state/kept.svelte";
  import { router } from "./state/route.svelte";
  import { Session } from "./state/session.svelte";
  import FilingDialogs from "./tasks/FilingDialogs.svelte";

  const session = new Session();
  const screen = $derived(screenNamed(router.now.screen));
  // Settings has the same form, and must not vanish when a key is removed there.
  const asksForModel = $derived(board.health?.lacks_key && !modelIsPutOff.value && screen.name !== "settings");

  $effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
  // The screen's script loads while the todos do. A failure is told where it is shown.
  $effect(() => void Promise.resolve(screen.load()).catch(() => {}));
</script>

{#if board.link === "logged-out"}
  <LoggedOut refusal={session.login.refusal} />
{:else if asksForModel}
  <FirstRun />
{:else}
  <div class="frame">
    <Sidebar current={screen} />
    <main>
      <Busy />
      <Banner />
      <div class="content">
        {#if board.isAway && screen.name !== "inbox"}
          <Away />
        {:else if board.health}
          {#key screen}
            {#await screen.load() then { default: Shown }}<Shown />{:catch}
              <p class="padded">This screen could not be loaded. See that Fabr is running, and reload the page.</p>
            {/await}{/key}{/if}
      </div>
    </main>
    <header class="on-a-phone"><WorkspaceButton /></header>
  </div>
  {#if router.file && board.health && !board.isAway}
    {#key router.file}<FileView path={router.file.item} quote={router.file.quote} />{/key}
  {/if}
  {#each picking.now ? [picking.now] : [] as of (of)}<DatePopover {of} />{/each}
  <Keyboard />
  <FilingDialogs />
  <LinksLeft />
{/if}
<Toasts />

<style>
  .frame,
  .content,
  main {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  main {
    position: relative;
    flex-direction: column;
  }

  .on-a-phone {
    display: none;
    padding: 2px 8px;
    border-bottom: 1px solid var(--line);
    background: var(--side);
  }

  @media (width < 720px) {
    .on-a-phone {
      display: block;
    }

    .frame {
      flex-direction: column-reverse;
    }
  }
</style>
