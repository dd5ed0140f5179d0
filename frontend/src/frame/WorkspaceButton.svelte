<!-- @component The workspace's name, which opens the picker. -->
<script lang="ts">
  import ChevronsUpDown from "@lucide/svelte/icons/chevrons-up-down";
  import logo from "../logo.svg";
  import { board } from "../state/board.svelte";
  import { palette } from "../state/palette.svelte";
</script>

<button class="row" aria-haspopup="dialog" onclick={() => (palette.shows = "workspaces")}>
  <img src={logo} alt="" width="22" height="22" />
  <span class="unseen">Workspace:</span>
  <b class="cut">{board.health?.workspace}</b>
  <ChevronsUpDown />
</button>

<style>
  button {
    gap: 9px;
    width: 100%;
    padding: 6px;
    border-radius: var(--radius);

    &:hover {
      background: var(--hover);
    }

    :global(svg) {
      color: var(--quiet);
    }
  }
</style>
