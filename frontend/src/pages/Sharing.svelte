<script lang="ts">
  import { untrack } from "svelte";
  import { api, got } from "../api/client";
  import type { PageView, Sharing } from "../api/schema";
  import { toasts } from "../state/toasts.svelte";
  import { Action } from "../state/work.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Problem from "../ui/Problem.svelte";

  interface Props {
    page: PageView;
    sharing: Sharing;
    onchange: () => unknown;
    onclose: () => void;
  }

  const LOOKS_SECRET = 428;

  let { page, sharing, onchange, onclose }: Props = $props();
  let withData = $state(untrack(() => !!page.share?.has_data));
  let password = $state("");
  let dropsPassword = $state(false);
  let last: (anyway: boolean) => Promise<unknown>;
  const action = new Action();
  const params = $derived({ path: { slug: page.slug } });

  const run = (work: typeof last, anyway = false) => action.run(() => (last = work)(anyway).finally(onchange));
  const unpublish = () => api.DELETE("/api/pages/{slug}/share", { params });

  async function publish(anyway: boolean) {
    const body = { with_data: withData, anyway, password: password || (dropsPassword ? "" : null) };
    await api.PUT("/api/pages/{slug}/share", { params, body });
    [password, dropsPassword] = ["", false];
    toasts.show("The copy is published.");
  }

  async function download(anyway: boolean) {
    const text = await got(api.POST("/api/pages/{slug}/export", { params, body: { with_data: withData, anyway } }));
    const file = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href: file, download: `${page.slug}.html` }).click();
    URL.revokeObjectURL(file);
  }
</script>

<Dialog title="Share a view-only copy" {onclose}>
  {#if page.share}
    <div class="row">
      <input
        aria-label="Link"
        readonly
        value={page.share.url}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
      <button class="button" onclick={() => navigator.clipboard.writeText(page.share!.url)}>Copy</button>
      <button class="button" onclick={() => run(unpublish)}>Unpublish</button>
    </div>
  {/if}
  {#if sharing.is_on}
    <p class="quiet">The copy has the page's HTML, name and description. It runs no actions, and does not refresh.</p>
    <label class="row"><input type="checkbox" bind:checked={withData} />Include its data, as it now is</label>
    {#if sharing.server}
      <label class="field">
        {page.share?.has_password ? "A new password (optional)" : "Password (optional)"}
        <input type="password" autocomplete="new-password" bind:value={password} />
      </label>
      {#if page.share?.has_password}
        <label class="row"><input type="checkbox" bind:checked={dropsPassword} />Take the password off</label>
      {/if}
    {:else}
      <p class="notice">
        For a link, run <code>fabr share-server</code> and name it in <code>FABRIC_PAGES_SHARE_API_URL</code>.
      </p>
    {/if}
  {/if}
  {#if action.refusal?.status === LOOKS_SECRET}
    <div class="notice waits stack" role="alert">
      <p>{action.refusal.why}.</p>
      <div><button class="button" onclick={() => run(last, true)}>Share it anyway</button></div>
    </div>
  {:else}
    <Problem of={action.refusal} />
  {/if}
  {#if sharing.is_on}
    <div class="row wrap">
      {#if sharing.server}
        <button class="button primary" aria-disabled={action.busy} onclick={() => run(publish)}>
          {page.share ? "Update the copy" : "Publish"}
        </button>
      {/if}
      <button class="button" onclick={() => run(download)}>Save as one file</button>
    </div>
  {/if}
</Dialog>
