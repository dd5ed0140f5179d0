<script lang="ts">
  import { notifies, theme } from "../state/kept.svelte";
  import { THEMES } from "../state/themes";
  import { toasts } from "../state/toasts.svelte";

  async function setNotifying(wanted: boolean) {
    notifies.value = wanted;
    if (!wanted || (await window.Notification?.requestPermission()) === "granted") return;
    notifies.value = false;
    toasts.show("The browser does not allow notifications from Fabr. Allow them in its site settings.");
  }
</script>

<div class="row wrap padded" role="radiogroup" aria-label="Theme">
  {#each Object.entries(THEMES) as [value, label] (value)}
    <label class="row choice" data-theme={value}>
      <input type="radio" name="theme" {value} bind:group={theme.value} />{label}
    </label>
  {/each}
</div>
<label class="row padded">
  <span class="grow">Notify me when a task needs me</span>
  <input type="checkbox" bind:checked={() => notifies.value, setNotifying} />
</label>

<style>
  .choice {
    gap: 6px;
    padding: 6px 10px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--page);
    color: var(--text);
  }
</style>
