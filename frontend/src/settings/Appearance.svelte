<script lang="ts">
  import { notifies, theme } from "../state/kept.svelte";
  import { toasts } from "../state/toasts.svelte";

  async function setNotifying(wanted: boolean) {
    notifies.value = wanted;
    if (!wanted || (await window.Notification?.requestPermission()) === "granted") return;
    notifies.value = false;
    toasts.show("The browser does not allow notifications from Fabr. Allow them in its site settings.");
  }
</script>

<div class="row wrap padded" role="radiogroup" aria-label="Theme">
  <span class="grow">Theme</span>
  {#each ["system", "light", "dark"] as value (value)}
    <label class="row choice"><input type="radio" name="theme" {value} bind:group={theme.value} />{value}</label>
  {/each}
</div>
<label class="row padded">
  <span class="grow">Notify me when a task needs me</span>
  <input type="checkbox" bind:checked={() => notifies.value, setNotifying} />
</label>

<style>
  .choice {
    gap: 5px;
    margin-left: 8px;
    text-transform: capitalize;
  }
</style>
