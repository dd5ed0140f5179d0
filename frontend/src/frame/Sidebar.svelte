<script lang="ts">
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import Search from "@lucide/svelte/icons/search";
  import { board } from "../state/board.svelte";
  import { palette } from "../state/palette.svelte";
  import { href } from "../state/route.svelte";
  import { MOD } from "../ui/focus";
  import WorkspaceButton from "./WorkspaceButton.svelte";
  import { SCREENS, type Screen } from "./screens";

  const ON_A_PHONE = ["tasks", "today", "inbox", "ask", "pages", "notes"]; // The others are in the palette.

  let { current }: { current: Screen } = $props();
</script>

<nav aria-label="Screens">
  <div class="row brand"><WorkspaceButton /></div>
  <button class="item all" onclick={() => (palette.shows = "commands")}>
    <Search /><span class="grow">Go to</span><kbd>{MOD} K</kbd>
  </button>
  {#each SCREENS as screen, index (screen.name)}
    <a
      class={["item", { apart: screen.group !== SCREENS[index - 1]?.group, spare: !ON_A_PHONE.includes(screen.name) }]}
      href={href(screen.name)}
      aria-current={screen === current ? "page" : undefined}
    >
      <screen.icon /><span class="grow">{screen.label}</span>
      {#if screen.name === "inbox" && board.count}<span class="count">{board.count}</span>{/if}
    </a>
  {/each}
  <button class="item help" onclick={() => (palette.shows = "shortcuts")}>
    <Keyboard /><span class="grow">Shortcuts</span><kbd>?</kbd>
  </button>
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 1px;
    width: 208px;
    padding: 0 10px 10px;
    border-right: 1px solid var(--line);
    overflow-y: auto;
    background: var(--side);
  }

  .brand {
    flex: none;
    height: 48px;
    margin-bottom: 4px;
  }

  .item {
    position: relative;
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 5px 9px;
    border-radius: var(--radius);
    color: var(--quiet);
    font-weight: 500;
    text-decoration: none;

    &:hover,
    &[aria-current] {
      color: var(--text);
    }

    &[aria-current] {
      background: color-mix(in srgb, var(--quiet) 14%, transparent);
    }
  }

  .apart {
    margin-top: 14px;
  }

  .help {
    margin-top: auto;
  }

  .count {
    min-width: 20px;
    padding: 0 6px;
    border-radius: 10px;
    background: var(--accent-fill);
    color: #fff;
    font-size: 11.5px;
    font-weight: 600;
    text-align: center;
  }

  @media (width < 720px) {
    nav {
      flex-direction: row;
      width: auto;
      padding: 4px 4px max(4px, env(safe-area-inset-bottom));
      border-top: 1px solid var(--line);
      border-right: 0;
    }

    .item {
      flex: 1;
      flex-direction: column;
      gap: 2px;
      margin: 0;
      padding: 7px 0 4px;
      font-size: 11px;
    }

    .count {
      position: absolute;
      top: 0;
      left: 56%;
    }

    .all {
      order: 1;
    }

    .brand,
    .spare,
    .help,
    kbd {
      display: none;
    }
  }
</style>
